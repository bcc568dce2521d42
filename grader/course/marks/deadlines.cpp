#include "course/marks/deadlines.hpp"

#include "engine/base/text.hpp"

namespace nqlab {

Deadlines readDeadlines(const Deadline& usual, const std::optional<TableFile>& extensions,
                        const ClassList& list) {
    Deadlines deadlines{usual};
    if (!usual.due || !extensions) return deadlines;
    const Titles dueTitles = {"due", "due date", "deadline"};
    const auto isHeader = [&](const CsvRow& row, const CsvRow& /*next*/) {
        return row.find({"id"}) && row.find(dueTitles);
    };
    const CsvTable table = readCsv(*extensions, isHeader, "the columns id and due");
    const Column idColumn = table.onlyColumn({"id"});
    const Column dueColumn = table.onlyColumn(dueTitles);
    std::map<Students, std::pair<int, std::int64_t>> earlierRows;
    for (const CsvRow& row : table.rows) {
        const std::string id = row.idAt(idColumn);
        const std::optional<Timestamp> due = parseTimestamp(row.at(dueColumn), usual.due->zone);
        if (!due) row.complain(notATime(row.at(dueColumn)));
        if (dueColumn == table.header.filledColumns().back()) table.requireNoExtraCells(row);
        const Students named = list.find(id);
        if (named.empty()) {
            deadlines.unusedRows.push_back(row.unknownId(id));
            continue;
        }
        const auto [line, seconds] =
            earlierRows.try_emplace(named, row.line, due->seconds).first->second;
        if (seconds != due->seconds)
            row.complain(id + " has another deadline on line " + std::to_string(line));
        if (due->seconds < usual.due->seconds) {
            deadlines.unusedRows.push_back(row.place() +
                                           ": it is before the class's deadline, which holds");
            continue;
        }
        Timestamp& theirs = deadlines.extended[&list.teamOf(*named.front())];
        if (theirs.seconds < due->seconds) theirs = *due;
    }
    return deadlines;
}

std::optional<int> Deadline::daysLate(std::int64_t time) const {
    for (int days = 1; due && lateRule && days <= lateRule->days; days++) {
        if (time <= due->daysLater(days).seconds) return days;
    }
    return std::nullopt;
}

Deadline Deadlines::of(const Team& team) const {
    Deadline theirs = usual;
    if (extended.contains(&team)) theirs.due = extended.at(&team);
    return theirs;
}

std::string Deadlines::summary() const {
    if (usual.version == Deadline::Version::files) return "";
    std::string text =
        usual.version == Deadline::Version::bestCommit ? "the best commit" : "the last commit";
    if (usual.due) text += " by " + usual.due->text();
    std::size_t students = 0;
    for (const auto& [team, due] : extended) students += team->members.size();
    return students == 0 ? text : text + "; " + counted(students, "student") + " with an extension";
}

}  // namespace nqlab
