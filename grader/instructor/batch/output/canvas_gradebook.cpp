#include "instructor/batch/output/canvas_gradebook.hpp"

#include <fmt/format.h>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "instructor/batch/tables/numbers.hpp"

namespace nqlab {
namespace {

// A Chinese or Japanese keyboard types wide brackets, in which Canvas would not find the id.
std::string withPlainBrackets(const std::string& heading) {
    if (!heading.ends_with("）")) return heading;
    const std::size_t open = heading.rfind("（");
    if (open == std::string::npos) return heading;
    const std::string id = replaceAll(replaceAll(heading.substr(open), "（", ""), "）", "");
    return isDigits(id) ? std::string(trim(heading.substr(0, open))) + " (" + id + ")" : heading;
}

// An assignment is "Title (id)"; Canvas's computed totals have no id.
std::string assignmentTitle(const std::string& heading) {
    const std::size_t open = heading.rfind(" (");
    const bool hasId = open != std::string::npos && heading.ends_with(")") &&
                       isDigits(heading.substr(open + 2, heading.size() - open - 3));
    return hasId ? heading.substr(0, open) : "";
}

}  // namespace

CanvasGradebook::CanvasGradebook(const Roster& roster, const std::string& wanted, int maxMark)
    : Gradebook(roster, maxMark), title(wanted.empty() ? labNames().title : wanted) {
    const CsvRow& header = roster.table.header;
    const auto keep = [&](std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            if (const auto found = header.find({name})) identityColumns.push_back(*found);
        }
    };
    header.find({"student"}) ? keep({"student"}) : keep({"last name", "first name"});
    keep({"id", "sis user id", "sis login id", "integration id", "root account", "section"});
    findColumn(wanted);
    if (!column) {
        pointsPossible = std::to_string(maxMark);
        return;
    }
    title = withPlainBrackets(header.at(column));
    for (const CsvRow& row : roster.table.rows) {
        if (isPointsPossible(row) && !row.at(column).empty()) readPointsPossible(row);
    }
}

void CanvasGradebook::findColumn(const std::string& wanted) {
    const CsvRow& header = roster.table.header;
    std::vector<std::string> matches;
    const auto gather = [&](const std::function<bool(const std::string&)>& fits) {
        for (std::size_t i = 0; i < header.cells.size(); i++) {
            if (!fits(lowerCase(withPlainBrackets(header.at(i))))) continue;
            matches.push_back("\"" + header.at(i) + "\"");
            column = i;
        }
    };
    const std::string part = wanted.empty() ? labNames().keyword : lowerCase(wanted);
    gather([&](const std::string& heading) {
        return heading == part || assignmentTitle(heading) == part;
    });
    if (matches.empty()) {
        gather([&](const std::string& heading) {
            return contains(assignmentTitle(heading), part) || heading == lowerCase(title);
        });
    }
    if (matches.size() > 1) {
        throw UsageError(roster.table.file + " has the assignments " + joinWithAnd(matches, 5) +
                         "; choose one with --column");
    }
}

void CanvasGradebook::readPointsPossible(const CsvRow& row) {
    const std::string cell = row.at(column);
    if (!isNumber(cell) && assignmentTitle(title).empty()) {
        roster.table.complain(row, title + " is out of \"" + cell +
                                       "\", which is not a number. Is it one of Canvas's totals?");
    }
    // Canvas never writes three decimals, though a spreadsheet that saves with semicolons might.
    if (contains(cell, ",") && roster.table.separator != ';') decimalMark = '.';
    for (const std::string& other : row.cells) {
        if (decimalMarkOf(other)) decimalMark = decimalMarkOf(other);
    }
    const double points = maximumIn(row, *column);
    if (points == 0) return;
    outOf = points;
    pointsPossible = isDigits(cell) ? cell : fmt::format("{:.2f}", points);
}

std::string CanvasGradebook::lineOf(const CsvRow& row, const std::string& last) const {
    std::vector<std::string> cells;
    cells.reserve(identityColumns.size() + 1);
    for (const std::size_t identity : identityColumns) cells.push_back(row.at(identity));
    cells.push_back(last);
    return csvLine(cells);
}

std::string CanvasGradebook::headerLines() const {
    const std::string header = lineOf(roster.table.header, title);
    if (pointsPossible.empty()) return header;
    return header + "    Points Possible" + std::string(identityColumns.size(), ',') +
           pointsPossible + "\n";
}

bool CanvasGradebook::isExcused(const CsvRow& row) const {
    return lowerCase(row.at(column)) == "ex";
}

std::string CanvasGradebook::studentLine(const CsvRow& row, const std::string& grade) const {
    return lineOf(row, isExcused(row) ? "EX" : grade);
}

std::string CanvasGradebook::markIn(const CsvRow& row) const {
    return isExcused(row) ? "" : row.at(column);
}

std::string CanvasGradebook::summary() const {
    return fmt::format("for Canvas: {} \"{}\", out of {:g}{}",
                       column ? "the column" : "a NEW assignment", title, outOf,
                       pointsPossible.empty()
                           ? " (the lab's own, since the export gives no Points Possible)"
                           : "");
}

}  // namespace nqlab
