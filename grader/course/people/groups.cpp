#include "course/people/groups.hpp"

#include <fmt/format.h>

#include "course/people/names.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

const Titles groupTitles = {"group", "group name", "team", "team name", "pair"};
const Titles memberTitles = {"id",         "student id",        "canvas user id", "user id",
                             "identifier", "roster identifier", "org defined id", "username",
                             "login",      "login id",          "github",         "github username",
                             "email"};

Groups valuesOf(const std::map<std::string, Group>& byName) {
    Groups groups;
    groups.reserve(byName.size());
    for (const auto& [name, group] : byName) groups.push_back(group);
    return groups;
}

// The roster's column of teams. If its title is in an unknown language, it is the one that names
// some upload, and stands before the grade with at most the marker's column between them.
Column teamColumn(const Roster& roster, const Uploads& uploads) {
    const Column titled = roster.table.header.findIf(meansGroup);
    const std::optional<Worksheet>& sheet = roster.worksheet;
    if (titled || !sheet || !sheet->grade) return titled;
    std::set<std::string> uploaded;
    for (const Upload& upload : uploads) {
        if (!upload.anonymous) uploaded.insert(groupKey(upload.name));
    }
    uploaded.erase("");
    const std::size_t first = sheet->name.value_or(sheet->identifier) + 2;
    for (std::size_t back = 1; back <= 2 && first + back <= *sheet->grade; back++) {
        for (const CsvRow& row : roster.table.rows) {
            if (uploaded.contains(groupKey(row.at(*sheet->grade - back))))
                return *sheet->grade - back;
        }
    }
    return std::nullopt;
}

}  // namespace

Groups readGroups(const TableFile& file) {
    const auto isHeader = [](const CsvRow& row, const CsvRow& /*next*/) {
        return row.find(groupTitles) && row.find(memberTitles);
    };
    const CsvTable table = readCsv(file, isHeader, "the columns group and id");
    const Column nameColumn = table.onlyColumn(groupTitles);
    std::vector<Column> idColumns;
    for (const std::string_view title : memberTitles)
        idColumns.push_back(table.onlyColumn({title}));
    // GitHub Classroom's roster also lists those who have joined no group.
    const bool listsEveryone = table.header.find({"identifier", "roster identifier"}).has_value();

    std::map<std::string, Group> groups;
    for (const CsvRow& row : table.rows) {
        table.requireNoExtraCells(row);
        const std::string name = row.idAt(nameColumn);
        std::vector<std::string> ids;
        for (const Column column : idColumns) {
            if (!row.idAt(column).empty()) ids.push_back(row.idAt(column));
        }
        if (name.empty() && listsEveryone) continue;
        if (ids.empty()) row.complain("this row needs a group, and a member's id");
        if (name.empty())
            row.complain(ids.front() + " has no group; name one, or leave the row out");
        if (groupKey(name).empty()) row.complain("a group's name needs a letter or a digit");
        Group& group = groups.try_emplace(groupKey(name), Group{name}).first->second;
        if (folded(group.name) != folded(name)) {
            row.complain(fmt::format("a download could not tell \"{}\" from \"{}\" ({})", name,
                                     group.name, group.members.front().row.place()));
        }
        group.members.push_back({ids, row});
    }
    return valuesOf(groups);
}

Groups moodleTeamsIn(const Roster& roster, const Uploads& uploads) {
    const Column column = teamColumn(roster, uploads);
    const auto defaultGroup = std::ranges::find_if(uploads, &Upload::isDefaultGroup);
    std::map<std::string, Group> teams;
    for (const Person& person : roster.people) {
        const std::string name = person.row->at(column);
        const bool isInNoTeam = defaultGroup != uploads.end() && name == defaultGroup->name;
        if (name.empty() || (isInNoTeam && person.sentNothing)) continue;
        Group& team = teams.try_emplace(name, Group{name, {}, true}).first->second;
        team.members.push_back({{person.id}});
    }
    return valuesOf(teams);
}

// Moodle escapes a name for HTML, and then drops each &: "A & B" becomes "A amp; B".
std::string groupKey(std::string_view name) {
    std::string text(name);
    for (const char* escape : {"amp;", "lt;", "gt;", "quot;", "#039;"})
        text = replaceAll(text, escape, "");
    return nameKey(text);
}

}  // namespace nqlab
