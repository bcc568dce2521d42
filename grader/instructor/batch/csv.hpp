// Tables as people save them, and as spreadsheets may safely open them.
#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace nqlab {

struct CsvRow {
    int line = 0;
    std::vector<std::string> cells;

    // Trimmed; "" if the row has no such cell.
    [[nodiscard]] std::string at(std::optional<std::size_t> column) const;

    // As at(), without the ".0" that some tools put after every whole number.
    [[nodiscard]] std::string idAt(std::optional<std::size_t> column) const;

    // The first of these titles that the row has. Case, spaces and punctuation do not count.
    [[nodiscard]] std::optional<std::size_t> find(
        std::initializer_list<std::string_view> titles) const;
};

struct CsvTable {
    std::string file;
    CsvRow header;
    std::vector<CsvRow> rows;  // without blank ones, and repeats of the header

    [[noreturn]] void complain(const CsvRow& row, const std::string& problem) const;
};

// `next` is the row below, or an empty one.
using HeaderTest = std::function<bool(const CsvRow& row, const CsvRow& next)>;

// Takes commas, semicolons, tabs or bars, in any usual encoding, and skips whatever stands above
// the header. Throws a UsageError that ends with `needs` if there is no header.
CsvTable readCsv(const fs::path& file, const HeaderTest& isHeader, const std::string& needs);

// One line. A cell that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csvLine(const std::vector<std::string>& cells);

// "12", "12.5" or "12,5".
std::optional<double> parseDecimal(std::string_view text);

}  // namespace nqlab
