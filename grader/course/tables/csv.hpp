// Reads CSV files in the many forms that spreadsheets save, and writes ones that are safe to open.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace nqlab {

// A table that the instructor gave, in this run or an earlier one.
struct TableFile {
    std::string name;  // for messages
    std::string bytes;
    bool wasKept = false;  // it is the copy that an earlier run kept
};

// An index into a row's cells, or nothing if the table has no such column.
using Column = std::optional<std::size_t>;

using ColumnIndexes = std::vector<std::size_t>;

// The titles that one column may have, best first.
using Titles = std::initializer_list<std::string_view>;

struct CsvRow {
    int line = 0;
    std::vector<std::string> cells;
    // These are its TableFile's.
    std::string file;
    bool wasKept = false;

    // The cell in a column, trimmed; "" if there is none.
    std::string textAt(Column column) const;

    // The same, on one line.
    std::string at(Column column) const;

    // As at(), without the ".0" that some tools put after every whole number.
    std::string idAt(Column column) const;

    // For a header: the column with the first of these titles that it has. Case, spaces and
    // punctuation are ignored.
    Column find(Titles titles) const;

    Column findIf(bool (*test)(std::string_view)) const;
    ColumnIndexes filledColumns() const;

    // Where it is, for a message: "roster.csv, line 4".
    std::string place() const;
    // Throws a UsageError that starts with that.
    [[noreturn]] void complain(const std::string& problem) const;
    // For a row whose id matches no student. In a newly given file that is a UsageError. In a kept
    // copy the student may have left since, so the complaint is only returned.
    std::string unknownId(const std::string& id) const;
};

struct CsvTable {
    CsvRow header;
    std::vector<CsvRow> rows;  // without blank ones, and repeats of the header
    char separator = ',';

    // Like header.find(), but throws a UsageError if two columns with different content have that
    // title.
    Column onlyColumn(Titles titles) const;

    // Throws a UsageError if the row has a cell past the last title, as happens when a comma is not
    // quoted.
    void requireNoExtraCells(const CsvRow& row) const;
};

// Tells whether `row` is the header. `next` is the row below it, or an empty row.
using HeaderTest = std::function<bool(const CsvRow& row, const CsvRow& next)>;

// Takes commas, semicolons, tabs or bars, in any usual encoding, and skips whatever stands above
// the header. Throws a UsageError that ends with `needs` if there is no header.
CsvTable readCsv(const TableFile& file, const HeaderTest& isHeader, const std::string& needs);

// Makes one line of a file, and quotes its cells as needed. A cell that a spreadsheet would run as
// a formula gets an apostrophe before it.
std::string csvLine(const std::vector<std::string>& cells);

// A cell without such an apostrophe.
std::string withoutFormulaGuard(const std::string& cell);

}  // namespace nqlab
