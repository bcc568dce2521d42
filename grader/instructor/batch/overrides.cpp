#include "instructor/batch/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.hpp"
#include "instructor/batch/numbers.hpp"

namespace nqlab {
namespace {

constexpr std::size_t shortestWorkHash = 8;

const Student* studentCalled(const std::string& id, const std::vector<Student>& students,
                             const std::optional<Roster>& roster) {
    const Student* byRoster = nullptr;
    for (const Student& student : students) {
        // scores.csv puts an apostrophe before an id that starts like a formula.
        if (student.id == id || "'" + student.id == id) return &student;
        if (student.seat && roster->seats[*student.seat].id == id) byRoster = &student;
    }
    return byRoster;
}

class OverrideReader {
public:
    OverrideReader(const CsvTable& table, const Report& blank)
        : table(table),
          blank(blank),
          id(table.onlyColumn({"id"})),
          exercise(table.onlyColumn({"exercise"})),
          points(table.onlyColumn({"points"})),
          reason(table.onlyColumn({"reason", "reasons", "comment", "comments", "feedback",
                                   "explanation", "remark", "remarks", "note", "notes"})),
          work(table.onlyColumn({"source_sha256"})),
          lastTitled(table.header.filledColumns().back()) {}

    [[nodiscard]] Override read(const CsvRow& row) const {
        checkCommas(row);
        const ExerciseResult& named = exerciseIn(row);
        return {.writtenId = row.idAt(id),
                .exercise = named.id,
                .correction = {pointsIn(row, named), reasonIn(row)},
                .work = workIn(row),
                .place = table.placeOf(row)};
    }

    [[nodiscard]] std::vector<std::string> unreadColumns() const {
        const std::initializer_list<std::optional<std::size_t>> known = {
            id, exercise, points, reason, work, table.header.find({"name", "student"})};
        std::vector<std::string> unread;
        for (const std::size_t column : table.header.filledColumns()) {
            if (std::find(known.begin(), known.end(), column) == known.end() &&
                std::any_of(table.rows.begin(), table.rows.end(),
                            [&](const CsvRow& row) { return !row.at(column).empty(); })) {
                unread.push_back(table.file + ": the column \"" + table.header.at(column) + "\"");
            }
        }
        return unread;
    }

private:
    // An unquoted comma splits a cell in two. That is harmless only in a reason that comes last.
    void checkCommas(const CsvRow& row) const {
        const std::size_t next = *points + 1;
        const bool spills = row.filledColumns().back() > lastTitled;
        const bool tooWide = spills || row.cells.size() > table.header.cells.size();
        if (table.separator == ',' && isDigits(row.at(points)) && isDigits(row.at(next)) &&
            (tooWide || next == reason)) {
            table.complain(row, fmt::format("\"{},{}\" looks like points with a decimal comma; "
                                            "write a whole number, and a reason in words",
                                            row.at(points), row.at(next)));
        }
        if (spills && reason && reason != lastTitled) {
            table.complain(row,
                           "there are more cells than the header has; put quotes around a "
                           "reason that holds the separator");
        }
    }

    [[nodiscard]] const ExerciseResult& exerciseIn(const CsvRow& row) const {
        const std::string name = row.idAt(exercise);
        for (const ExerciseResult& known : blank.exercises) {
            if (lowerCase(known.id) == lowerCase(name) ||
                parseInt(name) == exerciseNumber(known.id))
                return known;
        }
        table.complain(row, fmt::format("there is no exercise \"{}\"; write one such as {}", name,
                                        blank.exercises.back().id));
    }

    [[nodiscard]] int pointsIn(const CsvRow& row, const ExerciseResult& named) const {
        const double number = parseDecimal(row.at(points), '.').value_or(-1);
        if (number < 0 || number > named.maxScore() || number != std::floor(number)) {
            table.complain(
                row, fmt::format("the points for {} are a whole number from 0 to {}, not \"{}\"",
                                 named.id, named.maxScore(), row.at(points)));
        }
        return static_cast<int>(number);
    }

    [[nodiscard]] std::string reasonIn(const CsvRow& row) const {
        std::vector<std::string> pieces = {row.at(reason)};
        for (std::size_t i = lastTitled + 1; i < row.cells.size(); i++) pieces.push_back(row.at(i));
        std::erase(pieces, "");
        return join(pieces, ", ");
    }

    [[nodiscard]] std::string workIn(const CsvRow& row) const {
        const std::string hash = lowerCase(row.at(work));
        if (!hash.empty() && (hash.size() < shortestWorkHash ||
                              hash.find_first_not_of("0123456789abcdef") != std::string::npos)) {
            table.complain(row, fmt::format("source_sha256 needs at least the first {} characters "
                                            "of the hash, not \"{}\"",
                                            shortestWorkHash, row.at(work)));
        }
        return hash;
    }

    const CsvTable& table;
    const Report& blank;
    std::optional<std::size_t> id, exercise, points, reason, work;
    std::size_t lastTitled;
};

}  // namespace

Overrides readOverrides(const fs::path& file, bool wasKept, const Report& blank,
                        const std::vector<Student>& students, const std::optional<Roster>& roster) {
    const auto isHeader = [](const CsvRow& row, const CsvRow& /*next*/) {
        return row.find({"id"}) && row.find({"exercise"}) && row.find({"points"});
    };
    const CsvTable table = readCsv(file, isHeader, "the columns id, exercise, points and reason");
    const OverrideReader reader(table, blank);
    Overrides overrides{{}, reader.unreadColumns()};
    for (const CsvRow& row : table.rows) {
        const Override entry = reader.read(row);
        const Student* student = studentCalled(entry.writtenId, students, roster);
        if (student == nullptr) {
            const std::string problem = "no student has the id \"" + entry.writtenId + "\"";
            if (!wasKept) table.complain(row, problem);
            overrides.unread.push_back(entry.place + ": " + problem);
            continue;
        }
        std::vector<Override>& theirs = overrides.byStudent[student->id];
        if (std::any_of(theirs.begin(), theirs.end(),
                        [&](const Override& other) { return other.exercise == entry.exercise; })) {
            table.complain(row, student->id + " already has an override for " + entry.exercise);
        }
        theirs.push_back(entry);
    }
    return overrides;
}

}  // namespace nqlab
