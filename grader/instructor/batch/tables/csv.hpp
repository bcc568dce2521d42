// Tables as people save them, and as spreadsheets may safely open them.
#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/system/files.hpp"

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

    [[nodiscard]] std::optional<std::size_t> findIf(bool (*test)(std::string_view)) const;
    [[nodiscard]] std::vector<std::size_t> filledColumns() const;
};

struct CsvTable {
    std::string file;
    CsvRow header;
    std::vector<CsvRow> rows;  // without blank ones, and repeats of the header
    char separator = ',';

    // As header.find(), but it is a UsageError if two columns that differ have that title.
    [[nodiscard]] std::optional<std::size_t> onlyColumn(
        std::initializer_list<std::string_view> titles) const;

    // Complains of a cell that lies past the last title, as an unquoted separator makes.
    void requireNoSpill(const CsvRow& row) const;

    // "roster.csv, line 4"
    [[nodiscard]] std::string placeOf(const CsvRow& row) const;

    [[noreturn]] void complain(const CsvRow& row, const std::string& problem) const;
};

// `next` is the row below, or an empty one.
using HeaderTest = std::function<bool(const CsvRow& row, const CsvRow& next)>;

// Takes commas, semicolons, tabs or bars, in any usual encoding, and skips whatever stands above
// the header. Throws a UsageError that ends with `needs` if there is no header.
CsvTable readCsv(const fs::path& file, const HeaderTest& isHeader, const std::string& needs);

bool startsLikeFormula(std::string_view cell);

// A cell that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csvCell(const std::string& cell);

// Only quoted, for a cell that must be read back as it is.
std::string exactCsvCell(const std::string& cell);

// One line of csvCell.
std::string csvLine(const std::vector<std::string>& cells);

}  // namespace nqlab
