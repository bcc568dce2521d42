#include "course/people/mark_column.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/tables/numbers.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"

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

std::optional<std::size_t> findAssignment(const CsvTable& table, const std::string& wanted) {
    std::optional<std::size_t> column;
    std::vector<std::string> matches;
    const auto gather = [&](const std::function<bool(const std::string&)>& fits) {
        for (std::size_t i = 0; i < table.header.cells.size(); i++) {
            if (!fits(lowerCase(withPlainBrackets(table.header.at(i))))) continue;
            matches.push_back("\"" + table.header.at(i) + "\"");
            column = i;
        }
    };
    const std::string part = wanted.empty() ? "queens" : lowerCase(wanted);
    gather([&](const std::string& heading) {
        return heading == part || assignmentTitle(heading) == part;
    });
    if (matches.empty()) {
        gather([&](const std::string& heading) {
            return contains(assignmentTitle(heading), part) ||
                   (wanted.empty() && heading == lowerCase(labTitle));
        });
    }
    if (matches.size() > 1) {
        throw UsageError(table.file + " has the assignments " + joinWithAnd(matches, 5) +
                         "; choose one with --column");
    }
    return column;
}

double maximumIn(const CsvTable& table, const CsvRow& row, std::optional<std::size_t> column,
                 std::optional<char> decimalMark) {
    const std::string cell = row.at(column);
    if (const std::optional<double> number = parseDecimal(cell, decimalMark)) return *number;
    table.complain(
        row, fmt::format("the maximum under {} is \"{}\", which {}", table.header.at(column), cell,
                         isNumber(cell) ? "could have decimals or thousands; write it with neither"
                                        : "is not a number"));
}

void readPointsPossible(const CsvTable& table, const CsvRow& row, MarkColumn& column) {
    const std::string cell = row.at(column.index);
    if (!isNumber(cell) && assignmentTitle(column.title).empty()) {
        table.complain(row, column.title + " is out of \"" + cell +
                                "\", which is not a number. Is it one of Canvas's totals?");
    }
    // Canvas never writes three decimals, though a spreadsheet that saves with semicolons might.
    if (contains(cell, ",") && table.separator != ';') column.decimalMark = '.';
    for (const std::string& other : row.cells) {
        if (decimalMarkOf(other)) column.decimalMark = decimalMarkOf(other);
    }
    const double points = maximumIn(table, row, column.index, column.decimalMark);
    if (points == 0) return;
    column.outOf = points;
    column.pointsPossible = isDigits(cell) ? cell : fmt::format("{:.2f}", points);
}

}  // namespace

MarkColumn canvasMarkColumn(const CsvTable& table, const std::string& wanted) {
    MarkColumn column{findAssignment(table, wanted), wanted.empty() ? labTitle : wanted};
    if (!column.index) return column;
    column.title = withPlainBrackets(table.header.at(column.index));
    for (const CsvRow& row : table.rows) {
        if (isPointsPossible(row) && !row.at(column.index).empty())
            readPointsPossible(table, row, column);
    }
    return column;
}

MarkColumn moodleMarkColumn(const CsvTable& table, const Worksheet& sheet,
                            const std::vector<CsvRow>& rows) {
    const CsvRow& first = rows.front();
    if (!sheet.grade || !sheet.maximum) {
        table.complain(first,
                       "this is a Moodle worksheet, but it has no grade in points, with a maximum "
                       "that is the same number in every row");
    }
    std::optional<char> decimalMark = decimalMarkOf(first.at(sheet.maximum));
    if (!decimalMark && sheet.isEnglish && table.separator != ';') decimalMark = '.';
    const double outOf = maximumIn(table, first, sheet.maximum, decimalMark);
    if (outOf == 0) table.complain(first, "the maximum grade is 0");
    for (const CsvRow& row : rows) {
        if (maximumIn(table, row, sheet.maximum, decimalMark) == outOf) continue;
        table.complain(row,
                       fmt::format("the maximum grade is not the same as on line {}", first.line));
    }
    return {sheet.grade, table.header.at(sheet.grade), outOf, decimalMark};
}

bool isPointsPossible(const CsvRow& row) {
    constexpr std::string_view label = "points possible";
    return std::any_of(row.cells.begin(), row.cells.end(), [&](const std::string& cell) {
        return cell.size() >= label.size() &&
               contains(lowerCase(replaceAll(cell, "\u00A0", " ")), label);
    });
}

}  // namespace nqlab
