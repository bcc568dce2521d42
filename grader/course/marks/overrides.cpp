#include "course/marks/overrides.hpp"

#include <fmt/format.h>

#include <cmath>

#include "course/people/names.hpp"
#include "course/tables/numbers.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

constexpr std::size_t shortestWorkHash = 8;

bool headsOverrides(const CsvRow& row, const CsvRow& /*next*/) {
    const std::size_t columns = 2U + (row.find({"name"}) ? 1 : 0) + (row.find({"line"}) ? 1 : 0);
    const bool onlyComments =
        row.find({"reason", "comment", "comments"}) && row.filledColumns().size() == columns;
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

// Reads the rows of one file.
struct OverrideReader {
    const TableFile& file;
    const Scheme& scheme;
    const CsvTable table =
        readCsv(file, headsOverrides, "the columns id, exercise, points and reason");
    const Column id = table.onlyColumn({"id"});
    const Column exercise = table.onlyColumn({"exercise", "item"});
    const Column points = table.onlyColumn({"points"});
    const Column reason = table.onlyColumn({"reason", "reasons", "comment", "comments", "feedback",
                                            "explanation", "remark", "remarks", "note", "notes"});
    const Column work = table.onlyColumn({"source_sha256"});
    const Column line = table.onlyColumn({"line"});
    const Column outOf = table.header.find({"out of"});
    const std::size_t lastTitled = table.header.filledColumns().back();

    // Returns nothing for a row of the marking sheet that was left empty.
    std::optional<Override> read(const CsvRow& row) const {
        checkCommas(row);
        const SchemeItem item = itemIn(row);
        Override entry{.item = item.id,
                       .reason = reasonIn(row),
                       .work = workIn(row),
                       .writtenId = withoutFormulaGuard(row.idAt(id)),
                       .place = row.place(),
                       .code = lineIn(row)};
        if (row.at(points).empty()) {
            if (item.kind == ItemKind::total) entry.item.clear();
            return entry.reason.empty() ? std::nullopt : std::optional(entry);
        }
        entry.kind = item.kind;
        entry.points = pointsIn(row, item);
        entry.outOf = item.points;
        if (item.points > 0) entry.madeOutOf = parseInt(row.idAt(outOf));
        return entry;
    }

    Subjects subjects() const {
        Subjects all;
        for (const CsvRow& row : table.rows) {
            if (row.at(points).empty() && row.at(reason).empty()) continue;
            const std::string item = lowerCase(row.idAt(exercise));
            WrittenRow& written = all[lowerCase(withoutLeadingZeros(row.idAt(id))) + "\n" + item];
            written = {item == "total", written.points + row.at(points),
                       written.reason + row.at(reason)};
        }
        return all;
    }

    void listUnreadColumns(std::vector<std::string>& unread) const {
        const CsvRow& header = table.header;
        const std::set known = {id,
                                exercise,
                                points,
                                reason,
                                work,
                                line,
                                outOf,
                                header.find({"name", "student"}),
                                header.find({"section"})};
        for (const std::size_t column : header.filledColumns()) {
            const auto isFilled = [&](const CsvRow& row) { return !row.at(column).empty(); };
            if (!known.contains(column) && anyOf(table.rows, isFilled))
                unread.push_back(file.name + ": the column \"" + header.at(column) + "\"");
        }
    }

private:
    // An unquoted comma splits a cell in two. That is harmless only in a reason that comes last.
    void checkCommas(const CsvRow& row) const {
        const std::size_t next = points.value_or(0) + 1;
        const bool tooWide =
            row.filledColumns().back() > lastTitled || row.cells.size() > table.header.cells.size();
        // Had the points been split, the line's own cell would stand where these words do.
        const std::string afterNext = row.at(next + 1);
        const bool isLineAndReason =
            next == line && !afterNext.empty() && !parseInt(split(afterNext, ':').back());
        if (table.separator == ',' && !isLineAndReason &&
            isDigits(splitSign(row.at(points)).digits) && isDigits(row.at(next)) &&
            (tooWide || next == reason)) {
            row.complain(
                fmt::format("\"{},{}\" looks like points with a decimal comma; "
                            "write a point, and a reason in words",
                            row.at(points), row.at(next)));
        }
        if (reason && reason != lastTitled) table.requireNoExtraCells(row);
    }

    SchemeItem itemIn(const CsvRow& row) const {
        const std::string name = lowerCase(row.idAt(exercise));
        if (name == "total") return {ItemKind::total, name};
        if (isOneOf(name, {"", "comment"}) && row.at(points).empty()) return {ItemKind::comment};
        std::string others;
        for (const SchemeItem& item : scheme.manualItems) {
            if (item.id == name) return item;
            others += item.id + ", or ";
        }
        std::vector<SchemeItem> titled;
        for (const SchemeItem& item : scheme.exercises) {
            if (lowerCase(item.id) == name || parseInt(name) == exerciseNumber(item.id))
                return item;
            if (nameKey(item.title) == nameKey(name)) titled.push_back(item);
        }
        if (titled.size() == 1) return titled.front();
        row.complain(fmt::format("there is {} exercise \"{}\"; write one such as {}, or {}total",
                                 titled.empty() ? "no" : "more than one", row.idAt(exercise),
                                 scheme.exercises.back().id, others));
    }

    double pointsIn(const CsvRow& row, const SchemeItem& item) const {
        const auto [sign, digits] = splitSign(row.at(points));
        const double number = parseDecimal(digits, '.').value_or(-1);
        const auto require = [&](bool holds, const std::string& rule) {
            const char* advice =
                "; the lab's points have changed, so correct the file and give it again";
            if (holds) return;
            row.complain(fmt::format("the points for {} are {}, not \"{}\"{}", item.id, rule,
                                     row.at(points), row.wasKept ? advice : ""));
        };
        const bool fits = number >= 0 && std::abs(number * 100 - std::round(number * 100)) < 1e-6;
        if (item.kind == ItemKind::exercise) {
            require(sign == 0, "its new score; to add or take away, name total");
            require(fits && number <= item.points && number == std::floor(number),
                    fmt::format("a whole number from 0 to {}", item.points));
        } else if (item.kind == ItemKind::manual) {
            require(fits && number <= item.points && sign >= 0,
                    fmt::format("a number from 0 to {}, with at most two decimals", item.points));
        } else {
            require(fits, "a change such as +2.5 or -10, with at most two decimals");
            require(sign != 0 || number == 0,
                    "a change with its sign (in a spreadsheet, type '+2.5 to keep the +)");
            require(number <= scheme.maxMark,
                    fmt::format("a change of at most {}", scheme.maxMark));
        }
        return sign < 0 ? -number : number;
    }

    std::string reasonIn(const CsvRow& row) const {
        std::vector<std::string> pieces = {row.textAt(reason)};
        for (std::size_t i = lastTitled + 1; i < row.cells.size(); i++) pieces.push_back(row.at(i));
        return withoutFormulaGuard(joinFilled(pieces, ", "));
    }

    // "19" is a line of the source, and "helpers.hpp:4" one of another file. A copy that an earlier
    // release kept may have anything in this column.
    Place lineIn(const CsvRow& row) const {
        const std::string cell = row.idAt(line);
        const std::size_t colon = cell.rfind(':');
        const int number = parseInt(trim(cell.substr(colon + 1))).value_or(0);
        if (number > 0)
            return {colon == std::string::npos ? sourceName : cell.substr(0, colon), number};
        if (cell.empty() || row.wasKept) return {};
        row.complain(
            fmt::format("the line is a number such as 19, or {}:4, not \"{}\"", headerName, cell));
    }

    std::string workIn(const CsvRow& row) const {
        const std::string hash = lowerCase(row.at(work));
        if (!hash.empty() && (hash.size() < shortestWorkHash ||
                              hash.find_first_not_of("0123456789abcdef") != std::string::npos)) {
            row.complain(
                fmt::format("source_sha256 needs at least the first {} characters "
                            "of the hash, not \"{}\"",
                            shortestWorkHash, row.at(work)));
        }
        return hash;
    }
};

// A comment that is in two files, as in two downloads from the marking page, is shown once.
void addComment(OverrideList& theirs, const Override& entry) {
    for (const Override& other : theirs) {
        if (other.reason == entry.reason && other.item == entry.item &&
            other.lineText() == entry.lineText() && other.work == entry.work)
            return;
    }
    if (!entry.reason.empty()) theirs.push_back(entry);
}

// Changes to the total add up, but two equal ones may be the same change, entered twice. An item
// has one mark, on which two rows must agree.
void addOverride(OverrideList& theirs, const Override& entry, const std::string& student) {
    if (!entry.points) return addComment(theirs, entry);
    const bool isTotal = entry.kind == ItemKind::total;
    for (Override& other : theirs) {
        if (!other.points || entry.item != other.item) continue;
        const bool isSame = entry.points == other.points;
        const bool forOtherWork =
            !entry.work.starts_with(other.work) && !other.work.starts_with(entry.work);
        if (forOtherWork || (isTotal && !isSame)) continue;
        if (!isSame || isTotal) {
            throw UsageError(fmt::format("{}: {} gets {}, but has {} in {}; keep one of the two",
                                         entry.place, student, entry.summary(), other.summary(),
                                         other.place));
        }
        if (other.work.empty()) other.work = entry.work;
        if (!other.madeOutOf || entry.madeOutOf == entry.outOf) other.madeOutOf = entry.madeOutOf;
        if (other.lineText() != entry.lineText()) {
            return addComment(theirs, {.item = entry.item,
                                       .reason = entry.reason,
                                       .work = entry.work,
                                       .writtenId = entry.writtenId,
                                       .place = entry.place,
                                       .code = entry.code});
        }
        std::string& reason = other.reason;
        if (!contains(reason, entry.reason)) reason += (reason.empty() ? "" : " ") + entry.reason;
        return;
    }
    theirs.push_back(entry);
}

}  // namespace

Overrides readOverrides(const std::vector<TableFile>& files, const Scheme& scheme,
                        const ClassList& list) {
    Overrides overrides;
    for (const Student& student : list.students) overrides.byStudent[&student] = {};
    for (const TableFile& file : files) {
        const OverrideReader reader{file, scheme};
        reader.listUnreadColumns(overrides.unread);
        for (const CsvRow& row : reader.table.rows) {
            const std::optional<Override> entry = reader.read(row);
            if (!entry) continue;
            const Students named = list.find(entry->writtenId);
            if (named.empty()) overrides.unread.push_back(row.unknownId(entry->writtenId));
            for (const Student* student : named)
                addOverride(overrides.byStudent[student], *entry, student->id);
        }
    }
    return overrides;
}

Subjects subjectsIn(const std::string& bytes) try {
    return OverrideReader{{"", bytes}, {}}.subjects();
} catch (const UsageError&) {  // readOverrides() reports it, if the file is used
    return {};
}

}  // namespace nqlab
