#include "instructor/batch/overrides/override_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.hpp"
#include "instructor/batch/tables/numbers.hpp"

namespace nqlab {
namespace {

constexpr std::size_t shortestWorkHash = 8;

bool headsOverrides(const CsvRow& row, const CsvRow& /*next*/) {
    const bool onlyComments = row.find({"reason", "comment", "comments"}) &&
                              row.filledColumns().size() == (row.find({"name"}) ? 3U : 2U);
    return row.find({"id"}) &&
           (onlyComments || (row.find({"exercise", "item"}) && row.find({"points"})));
}

struct Signed {
    int sign = 0;  // 0 if none is written
    std::string digits;
};

// A spreadsheet keeps a + only after an apostrophe, and a word processor's minus is a dash.
Signed splitSign(std::string_view cell) {
    if (cell.starts_with("'")) cell.remove_prefix(1);
    for (const std::string_view sign : {"+", "-", "\u2212", "\u2013"}) {
        if (cell.starts_with(sign))
            return {sign == "+" ? 1 : -1, std::string(trim(cell.substr(sign.size())))};
    }
    return {0, std::string(cell)};
}

}  // namespace

OverrideReader::OverrideReader(const InputFile& file, const Lab& lab)
    : table(file.read(headsOverrides, "the columns id, exercise, points and reason")),
      lab(lab),
      blank(blankReport(lab)),
      id(table.onlyColumn({"id"})),
      exercise(table.onlyColumn({"exercise", "item"})),
      points(table.onlyColumn({"points"})),
      reason(table.onlyColumn({"reason", "reasons", "comment", "comments", "feedback",
                               "explanation", "remark", "remarks", "note", "notes"})),
      work(table.onlyColumn({"source_sha256"})),
      lastTitled(table.header.filledColumns().back()) {}

std::optional<Override> OverrideReader::read(const CsvRow& row) const {
    checkCommas(row);
    Override entry{.writtenId = row.idAt(id),
                   .change = {.reason = reasonIn(row)},
                   .work = workIn(row),
                   .place = table.placeOf(row)};
    readItem(row, entry);
    if (!row.at(points).empty()) {
        entry.change.points = pointsIn(row, entry);
        return entry;
    }
    if (entry.change.reason.empty()) return std::nullopt;
    entry.isScore = false;
    entry.change = {.item = entry.change.item == "total" ? "" : entry.change.item,
                    .reason = entry.change.reason};
    return entry;
}

std::vector<std::string> OverrideReader::unreadColumns() const {
    const CsvRow& header = table.header;
    const std::initializer_list<std::optional<std::size_t>> known = {
        id,
        exercise,
        points,
        reason,
        work,
        header.find({"name", "student"}),
        header.find({"section"}),
        header.find({"out of"})};
    std::vector<std::string> unread;
    for (const std::size_t column : header.filledColumns()) {
        if (std::find(known.begin(), known.end(), column) == known.end() &&
            std::any_of(table.rows.begin(), table.rows.end(),
                        [&](const CsvRow& row) { return !row.at(column).empty(); })) {
            unread.push_back(table.file + ": the column \"" + header.at(column) + "\"");
        }
    }
    return unread;
}

// An unquoted comma splits a cell in two. That is harmless only in a reason that comes last.
void OverrideReader::checkCommas(const CsvRow& row) const {
    const std::size_t next = points.value_or(0) + 1;
    const bool tooWide =
        row.filledColumns().back() > lastTitled || row.cells.size() > table.header.cells.size();
    if (table.separator == ',' && isDigits(splitSign(row.at(points)).digits) &&
        isDigits(row.at(next)) && (tooWide || next == reason)) {
        table.complain(row, fmt::format("\"{},{}\" looks like points with a decimal comma; "
                                        "write a point, and a reason in words",
                                        row.at(points), row.at(next)));
    }
    if (reason && reason != lastTitled) table.requireNoExtraCells(row);
}

void OverrideReader::readItem(const CsvRow& row, Override& entry) const {
    const std::string name = lowerCase(row.idAt(exercise));
    Adjustment& change = entry.change;
    std::vector<std::string> others;
    for (const ManualItem& item : lab.manualItems) {
        if (item.name == name)
            change = {Adjustment::Kind::manual, name, {}, item.points, change.reason};
        others.push_back(item.name);
    }
    if (name == "total") change = {Adjustment::Kind::total, name, {}, 0, change.reason};
    for (const ExerciseResult& known : blank.exercises) {
        if (entry.isScore ||
            (lowerCase(known.id) != name && parseInt(name) != exerciseNumber(known.id)))
            continue;
        entry.isScore = true;
        change.item = known.id;
        change.outOf = known.maxScore();
    }
    const bool isComment = isOneOf(name, {"", "comment"}) && row.at(points).empty();
    if (!change.item.empty() || isComment) return;
    others.emplace_back("total");
    table.complain(
        row, fmt::format("there is no exercise \"{}\"; write one such as {}, or {}",
                         row.idAt(exercise), blank.exercises.back().id, join(others, ", or ")));
}

double OverrideReader::pointsIn(const CsvRow& row, const Override& entry) const {
    const Adjustment& change = entry.change;
    const auto [sign, digits] = splitSign(row.at(points));
    const double number = parseDecimal(digits, '.').value_or(-1);
    const auto require = [&](bool holds, const std::string& rule) {
        if (!holds)
            table.complain(row, fmt::format("the points for {} are {}, not \"{}\"", change.item,
                                            rule, row.at(points)));
    };
    const bool fits = number >= 0 && std::abs(number * 100 - std::round(number * 100)) < 1e-6;
    if (entry.isScore) {
        require(sign == 0, "its new score; to add or take away, name total");
        require(fits && number <= change.outOf && number == std::floor(number),
                fmt::format("a whole number from 0 to {}", change.outOf));
    } else if (change.kind == Adjustment::Kind::manual) {
        require(fits && number <= change.outOf && sign >= 0,
                fmt::format("a number from 0 to {}, with at most two decimals", change.outOf));
    } else {
        require(fits, "a change such as +2.5 or -10, with at most two decimals");
        require(sign != 0 || number == 0,
                "a change with its sign (in a spreadsheet, type '+2.5 to keep the +)");
        require(number <= maxMarkOf(lab), fmt::format("a change of at most {}", maxMarkOf(lab)));
    }
    return sign < 0 ? -number : number;
}

std::string OverrideReader::reasonIn(const CsvRow& row) const {
    std::vector<std::string> pieces = {row.at(reason)};
    for (std::size_t i = lastTitled + 1; i < row.cells.size(); i++) pieces.push_back(row.at(i));
    std::erase(pieces, "");
    return join(pieces, ", ");
}

std::string OverrideReader::workIn(const CsvRow& row) const {
    const std::string hash = lowerCase(row.at(work));
    if (!hash.empty() && (hash.size() < shortestWorkHash ||
                          hash.find_first_not_of("0123456789abcdef") != std::string::npos)) {
        table.complain(row, fmt::format("source_sha256 needs at least the first {} characters "
                                        "of the hash, not \"{}\"",
                                        shortestWorkHash, row.at(work)));
    }
    return hash;
}

}  // namespace nqlab
