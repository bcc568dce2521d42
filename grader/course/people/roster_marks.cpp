// Finds this assignment's column in a platform's roster, what it is out of, and the marks in it.
#include <fmt/format.h>

#include "course/people/roster.hpp"
#include "course/tables/numbers.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

// A Chinese or Japanese keyboard types wide brackets, in which Canvas would not find the id.
std::string withPlainBrackets(const std::string& heading) {
    const std::size_t open = heading.rfind("（");
    if (open == std::string::npos || !heading.ends_with("）")) return heading;
    const std::string id = replaceAll(replaceAll(heading.substr(open), "（", ""), "）", "");
    return isDigits(id) ? fmt::format("{} ({})", trim(heading.substr(0, open)), id) : heading;
}

// An assignment is "Title (id)"; Canvas's computed totals have no id.
std::string assignmentTitle(const std::string& heading) {
    const std::size_t open = heading.rfind(" (");
    const bool hasId = open != std::string::npos && heading.ends_with(")") &&
                       isDigits(heading.substr(open + 2, heading.size() - open - 3));
    return hasId ? heading.substr(0, open) : "";
}

// A title that fits exactly wins over those that only hold what is wanted.
Column findAssignment(const CsvRow& header, const std::string& wanted) {
    const std::string part = wanted.empty() ? "queens" : lowerCase(wanted);
    for (const bool isExact : {true, false}) {
        Column column;
        std::vector<std::string> matches;
        for (const std::size_t i : header.filledColumns()) {
            const std::string heading = lowerCase(withPlainBrackets(header.at(i)));
            const std::string title = assignmentTitle(heading);
            if (isExact
                    ? heading == part || title == part
                    : contains(title, part) || (wanted.empty() && heading == lowerCase(labTitle))) {
                matches.push_back("\"" + header.at(i) + "\"");
                column = i;
            }
        }
        if (matches.size() > 1) {
            throw UsageError(header.file + " has the assignments " + joinWithAnd(matches, 5) +
                             "; choose one with --column");
        }
        if (column) return column;
    }
    return std::nullopt;
}

double maximumIn(const Roster& roster, const CsvRow& row, Column column) {
    const std::string cell = row.at(column);
    if (const std::optional<double> number = parseDecimal(cell, roster.markColumn.decimalMark))
        return *number;
    row.complain(fmt::format(
        "the maximum under {} is \"{}\", which {}", roster.table.header.at(column), cell,
        isNumber(cell) ? "could have decimals or thousands; write it with neither"
                       : "is not a number"));
}

void readCanvasColumn(Roster& roster, const std::string& wanted) {
    const CsvTable& table = roster.table;
    MarkColumn& column = roster.markColumn;
    column = {findAssignment(table.header, wanted), wanted.empty() ? labTitle : wanted};
    if (column.index) column.title = withPlainBrackets(table.header.at(column.index));
    for (const CsvRow& row : table.rows) {
        const std::string cell = row.at(column.index);
        if (cell.empty() || !isPointsPossible(row)) continue;
        if (!isNumber(cell) && assignmentTitle(column.title).empty()) {
            row.complain(column.title + " is out of \"" + cell +
                         "\", which is not a number. Is it one of Canvas's totals?");
        }
        // Canvas never writes three decimals, though a spreadsheet that saves with semicolons
        // might.
        if (contains(cell, ",") && table.separator != ';') column.decimalMark = '.';
        for (const std::string& other : row.cells) {
            if (decimalMarkOf(other)) column.decimalMark = decimalMarkOf(other);
        }
        const double points = maximumIn(roster, row, column.index);
        if (points == 0) continue;
        column.outOf = points;
        column.pointsPossible = isDigits(cell) ? cell : fmt::format("{:.2f}", points);
    }
}

void readMoodleColumn(Roster& roster, const Worksheet& sheet) {
    const CsvTable& table = roster.table;
    const CsvRow& first = *roster.people.front().row;
    if (!sheet.grade || !sheet.maximum) {
        first.complain(
            "this is a Moodle worksheet, but it has no grade in points, with a maximum "
            "that is the same number in every row");
    }
    MarkColumn& column = roster.markColumn;
    column = {sheet.grade, table.header.at(sheet.grade), decimalMarkOf(first.at(sheet.maximum))};
    if (!column.decimalMark && sheet.isEnglish && table.separator != ';') column.decimalMark = '.';
    column.outOf = maximumIn(roster, first, sheet.maximum);
    if (column.outOf == 0) first.complain("the maximum grade is 0");
    for (const Person& person : roster.people) {
        if (maximumIn(roster, *person.row, sheet.maximum) != column.outOf)
            person.row->complain(
                fmt::format("the maximum grade is not the same as on line {}", first.line));
    }
}

}  // namespace

Roster readRoster(const TableFile& file, const std::string& assignment) {
    Roster roster = readRosterWithoutMarks(file);
    if (roster.worksheet) readMoodleColumn(roster, *roster.worksheet);
    if (roster.platform == Platform::canvas) readCanvasColumn(roster, assignment);
    for (Person& person : roster.people) {
        const std::string cell = person.row->at(roster.markColumn.index);
        person.isExcused = !roster.worksheet && lowerCase(cell) == "ex";
        person.isUnassigned = !roster.worksheet && lowerCase(cell) == "n/a";
        if (!person.isExcused && !person.isUnassigned && cell != "-") person.mark = cell;
        roster.addToIndex(person);
    }
    return roster;
}

}  // namespace nqlab
