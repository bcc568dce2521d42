#include "course/sheets/gradebook.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// Canvas needs them in this order. The other assignments are left out, so that the import cannot
// overwrite newer marks in them.
std::vector<std::size_t> canvasIdentityColumns(const CsvRow& header) {
    const bool hasOneName = header.find({"student"}).has_value();
    std::vector<std::size_t> columns;
    for (const std::string_view title :
         {"student", "last name", "first name", "id", "sis user id", "sis login id",
          "integration id", "root account", "section"}) {
        const std::optional<std::size_t> column = header.find({title});
        if (column && !(hasOneName && title.ends_with(" name"))) columns.push_back(*column);
    }
    return columns;
}

// Moodle finds its columns by their titles in the site's language, so it gets them all back, but
// for the comments: importing those damages the ones that it has.
std::vector<std::string> lineFor(const CsvRow& row, const std::string& mark, const Roster& roster,
                                 const std::vector<std::size_t>& identityColumns) {
    std::vector<std::string> cells;
    if (!roster.worksheet) {
        for (const std::size_t column : identityColumns) cells.push_back(row.at(column));
        cells.push_back(mark);
        return cells;
    }
    for (std::size_t i = 0; i < roster.table.header.cells.size(); i++) {
        if (i == roster.markColumn.index) {
            cells.push_back(mark);
        } else if (std::ranges::count(roster.worksheet->comments, i) == 0) {
            cells.push_back(i < row.cells.size() ? row.cells[i] : "");
        }
    }
    return cells;
}

// Giving it sets the assignment's points, so it is "" if the export did not say what those are.
std::string pointsPossible(const Roster& roster, const Scheme& scheme) {
    const MarkColumn& column = roster.markColumn;
    return column.index ? column.pointsPossible : std::to_string(scheme.maxMark());
}

}  // namespace

bool isOverMoodlesMaximum(const Grade& grade, const Roster& roster) {
    return roster.worksheet && grade.mark() > grade.scheme->maxMark();
}

std::string gradebookCell(const Grade& grade, const Roster& roster) {
    const Person* person = grade.student->person;
    if (roster.platform == Platform::none || person == nullptr) return "";
    if (person->isExcused) return "EX";
    if (!grade.hasMark() || !grade.unmarked().empty()) return "";
    const int maxMark = grade.scheme->maxMark();
    const double outOf = roster.markColumn.outOf.value_or(maxMark);
    const double mark = isOverMoodlesMaximum(grade, roster) ? maxMark : grade.mark();
    const std::string cell = outOf == maxMark || maxMark == 0
                                 ? pointsText(mark)
                                 : fmt::format("{:.2f}", outOf * mark / maxMark);
    return roster.worksheet && roster.markColumn.decimalMark == ',' ? replaceAll(cell, ".", ",")
                                                                    : cell;
}

std::string gradebookCsv(const std::vector<Grade>& grades, const Roster& roster,
                         const Scheme& scheme) {
    std::map<const Person*, std::string> cells;
    for (const Grade& grade : grades) cells[grade.student->person] = gradebookCell(grade, roster);
    const std::vector<std::size_t> identity = canvasIdentityColumns(roster.table.header);
    std::string text =
        csvLine(lineFor(roster.table.header, roster.markColumn.title, roster, identity));
    if (const std::string points = pointsPossible(roster, scheme);
        !roster.worksheet && !points.empty())
        text += "    Points Possible" + std::string(identity.size(), ',') + points + "\n";
    for (const Person& person : roster.people)
        text += csvLine(lineFor(roster.rowOf(person), cells[&person], roster, identity));
    return text;
}

std::string gradebookSummary(const Roster& roster, const Scheme& scheme) {
    const MarkColumn& column = roster.markColumn;
    return fmt::format("for {}: {} \"{}\", out of {:g}{}", roster.worksheet ? "Moodle" : "Canvas",
                       column.index ? "the column" : "a NEW assignment", column.title,
                       column.outOf.value_or(scheme.maxMark()),
                       column.index && !column.outOf
                           ? " (the lab's own, since the export gives no Points Possible)"
                           : "");
}

}  // namespace nqlab
