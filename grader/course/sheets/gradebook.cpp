#include "course/sheets/gradebook.hpp"

#include <fmt/format.h>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// Canvas needs them in this order. The other assignments are left out, so that the import cannot
// overwrite newer marks in them.
ColumnIndexes canvasIdentityColumns(const CsvRow& header) {
    ColumnIndexes columns;
    for (const std::string_view title :
         {"student", "last name", "first name", "id", "sis user id", "sis login id",
          "integration id", "root account", "section"}) {
        if (title.ends_with(" name") && header.find({"student"})) continue;
        if (const auto column = header.find({title})) columns.push_back(*column);
    }
    return columns;
}

}  // namespace

std::string gradebookCell(const Grade& grade, const Roster& roster) {
    const Person* person = grade.student->person;
    if (roster.platform == Platform::none || person == nullptr) return "";
    if (person->isExcused) return "EX";
    if (!grade.hasMark || !grade.unmarked.empty()) return "";
    const double maxMark = grade.scheme->maxMark;
    const double outOf = roster.markColumn.outOf.value_or(maxMark);
    // Extra credit can give more than full marks, and Moodle would skip such a row.
    const double mark = roster.worksheet ? std::min(grade.mark, maxMark) : grade.mark;
    const std::string cell = outOf == maxMark || maxMark == 0
                                 ? pointsText(mark)
                                 : fmt::format("{:.2f}", outOf * mark / maxMark);
    return roster.worksheet && roster.markColumn.decimalMark == ',' ? replaceAll(cell, ".", ",")
                                                                    : cell;
}

std::string gradebookCsv(const Grades& grades, const Course& course) {
    const Roster& roster = course.roster;
    if (roster.platform == Platform::none) return "";
    const MarkColumn& column = roster.markColumn;
    const CsvRow& header = roster.table.header;
    const ColumnIndexes identity = canvasIdentityColumns(header);
    const auto lineFor = [&](const CsvRow& row, const std::string& mark) {
        std::vector<std::string> cells;
        if (roster.worksheet) {
            // Moodle finds its columns by their titles in the site's language, so it gets them all
            // back, but for the comments: importing those damages the ones that it has.
            for (std::size_t i = 0; i < header.cells.size(); i++) {
                if (i == column.index) {
                    cells.push_back(mark);
                } else if (!among(roster.worksheet->comments, i)) {
                    cells.push_back(i < row.cells.size() ? row.cells[i] : "");
                }
            }
        } else {
            for (const std::size_t i : identity) cells.push_back(row.at(i));
            cells.push_back(mark);
        }
        return csvLine(cells);
    };

    std::string text = lineFor(header, column.title);
    // This row sets the assignment's points, so it is left out if the export did not give those.
    const std::string points =
        column.index ? column.pointsPossible : pointsText(course.scheme.maxMark);
    if (!roster.worksheet && !points.empty())
        text += "    Points Possible" + std::string(identity.size(), ',') + points + "\n";
    std::map<const Person*, std::string> marks;
    for (const Grade& grade : grades) marks[grade.student->person] = gradebookCell(grade, roster);
    for (const Person& person : roster.people) text += lineFor(*person.row, marks[&person]);
    return text;
}

std::string gradebookSummary(const Course& course) {
    if (course.roster.platform == Platform::none) return "";
    const MarkColumn& column = course.roster.markColumn;
    return fmt::format("for {}: {} \"{}\", out of {:g}{}",
                       course.roster.worksheet ? "Moodle" : "Canvas",
                       column.index ? "the column" : "a NEW assignment", column.title,
                       column.outOf.value_or(course.scheme.maxMark),
                       column.index && !column.outOf
                           ? " (the lab's own, since the export gives no Points Possible)"
                           : "");
}

}  // namespace nqlab
