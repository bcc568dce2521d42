#include "instructor/batch/output/moodle_gradebook.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "instructor/batch/tables/numbers.hpp"

namespace nqlab {
namespace {

// "- see me" is at worst a formula that fails. One that does anything needs a call or a link.
bool couldRunAsFormula(const std::string& cell) {
    return startsLikeFormula(cell) &&
           (trim(cell).starts_with("=") || cell.find_first_of("(|![") != std::string::npos);
}

}  // namespace

MoodleGradebook::MoodleGradebook(const Roster& roster, int maxMark)
    : Gradebook(roster, maxMark), sheet(roster.worksheet.value()) {
    column = sheet.grade;
    readMaximum();
    for (const RosterEntry& rosterEntry : roster.entries) {
        const CsvRow& row = roster.rowOf(rosterEntry);
        if (!formulaLine && sheet.comments != column && couldRunAsFormula(row.at(sheet.comments)))
            formulaLine = row.line;
    }
}

void MoodleGradebook::readMaximum() {
    const CsvTable& table = roster.table;
    const CsvRow& first = roster.rowOf(roster.entries.front());
    if (!sheet.grade || !sheet.maximum) {
        table.complain(first,
                       "this is a Moodle worksheet, but it has no grade in points, with a maximum "
                       "that is the same number in every row");
    }
    decimalMark = decimalMarkOf(first.at(sheet.maximum));
    if (!decimalMark && sheet.isEnglish && table.separator != ';') decimalMark = '.';
    outOf = maximumIn(first, *sheet.maximum);
    if (outOf == 0) table.complain(first, "the maximum grade is 0");
    for (const RosterEntry& rosterEntry : roster.entries) {
        if (maximumIn(roster.rowOf(rosterEntry), *sheet.maximum) == outOf) continue;
        table.complain(roster.rowOf(rosterEntry),
                       fmt::format("the maximum grade is not the same as on line {}", first.line));
    }
}

std::string MoodleGradebook::headerLines() const {
    return studentLine(roster.table.header, roster.table.header.at(column));
}

// Moodle saves any comment that has changed, so a comment goes back exactly or not at all.
std::string MoodleGradebook::studentLine(const CsvRow& row, const std::string& grade) const {
    std::vector<std::string> cells;
    for (std::size_t i = 0; i < roster.table.header.cells.size(); i++) {
        const std::string cell = i < row.cells.size() ? row.cells[i] : "";
        if (i == column) {
            const bool comma = decimalMark == ',' && isNumber(grade);
            cells.push_back(csvCell(comma ? replaceAll(grade, ".", ",") : grade));
        } else if (i != sheet.comments) {
            cells.push_back(csvCell(cell));
        } else if (!formulaLine) {
            cells.push_back(exactCsvCell(cell));
        }
    }
    return join(cells, ",") + "\n";
}

std::string MoodleGradebook::markIn(const CsvRow& row) const {
    return row.at(column);
}

std::string MoodleGradebook::summary() const {
    const CsvRow& header = roster.table.header;
    const std::string text =
        fmt::format("for Moodle: the column \"{}\", out of {:g}", header.at(column), outOf);
    if (!formulaLine) return text;
    return fmt::format("{}; without \"{}\", since a spreadsheet could run the one on line {}", text,
                       header.at(sheet.comments), *formulaLine);
}

}  // namespace nqlab
