#include "instructor/batch/work/deadlines.hpp"

#include "core/base/errors.hpp"
#include "core/base/text.hpp"

namespace nqlab {
namespace {

const std::initializer_list<std::string_view> dueTitles = {"due", "due date", "deadline"};

std::string notATime(const std::string& text) {
    return "\"" + text + "\" is not an ISO 8601 time, such as 2026-03-01T23:59+01:00";
}

// A zone that was left out is settled now, so that a rerun elsewhere means the same moment.
std::string inFull(const std::string& due) {
    if (due.empty() || due == "none") return due;
    const std::optional<Timestamp> time = parseTimestamp(due);
    if (!time) throw UsageError("--due: " + notATime(due));
    return time->text();
}

}  // namespace

Deadlines::Deadlines(const BatchOptions& options, SavedOptions& savedOptions,
                     const std::vector<Student>& students, const StudentFinder& finder) {
    using Version = Deadline::Version;
    usual.due = parseTimestamp(inFull(savedOptions.word("due", inFull(options.due))));
    const std::string commit = savedOptions.word("commit", options.commit);
    if (usual.due || commit == "last") usual.version = Version::lastCommit;
    if (commit == "best") usual.version = Version::bestCommit;
    if (!usual.due && !options.extensions.empty())
        throw UsageError("--extensions needs a --due to move");
    if (!usual.due) return;
    if (const auto file = savedOptions.file("extensions", options.extensions))
        readExtensions(*file, students, finder);
}

void Deadlines::readExtensions(const InputFile& file, const std::vector<Student>& students,
                               const StudentFinder& finder) {
    const auto isHeader = [](const CsvRow& row, const CsvRow& /*next*/) {
        return row.find({"id"}) && row.find(dueTitles);
    };
    const CsvTable table = file.read(isHeader, "the columns id and due");
    const std::optional<std::size_t> idColumn = table.onlyColumn({"id"});
    const std::optional<std::size_t> dueColumn = table.onlyColumn(dueTitles);
    std::map<std::vector<std::size_t>, std::pair<int, std::int64_t>> earlierRows;
    for (const CsvRow& row : table.rows) {
        const std::optional<Timestamp> due = parseTimestamp(row.at(dueColumn), usual.due->offset);
        if (!due) table.complain(row, notATime(row.at(dueColumn)));
        if (dueColumn == table.header.filledColumns().back()) table.requireNoExtraCells(row);
        const std::vector<std::size_t> named = finder.all(row.idAt(idColumn));
        if (named.empty()) {
            file.reportUnknownId(table.placeOf(row), row.idAt(idColumn), unusedRows);
            continue;
        }
        const auto [line, seconds] =
            earlierRows.try_emplace(named, row.line, due->seconds).first->second;
        if (seconds != due->seconds)
            table.complain(
                row, row.idAt(idColumn) + " has another deadline on line " + std::to_string(line));
        if (due->seconds < usual.due->seconds) {
            unusedRows.push_back(table.placeOf(row) +
                                 ": it is before the class's deadline, which holds");
            continue;
        }
        // Partners share their work, and so their latest deadline.
        std::vector<std::size_t> moved = finder.membersOf(students[named.front()].group);
        moved.push_back(named.front());
        for (const std::size_t i : moved) {
            Timestamp& theirs = extended[students[i].id];
            if (theirs.seconds < due->seconds) theirs = *due;
        }
    }
}

Deadline Deadlines::of(const Student& student) const {
    return {usual.version, extended.contains(student.id) ? extended.at(student.id) : usual.due};
}

std::string Deadlines::summary() const {
    if (usual.version == Deadline::Version::files) return "";
    std::string text =
        usual.version == Deadline::Version::bestCommit ? "the best commit" : "the last commit";
    if (usual.due) text += " by " + usual.due->text();
    return extended.empty()
               ? text
               : text + "; " + counted(extended.size(), "student") + " with an extension";
}

}  // namespace nqlab
