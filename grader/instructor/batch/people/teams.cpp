#include "instructor/batch/people/teams.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "instructor/batch/people/name_words.hpp"
#include "instructor/batch/people/platform_words.hpp"

namespace nqlab {
namespace {

// Moodle drops some punctuation from a folder's name, so groups are found without any.
class GroupList {
public:
    GroupList(const Roster& roster, std::size_t column) {
        for (std::size_t i = 0; i < roster.entries.size(); i++) {
            const std::string name = roster.rowOf(roster.entries[i]).at(column);
            if (name.empty()) continue;
            members[name].push_back(i);
            names[nameKey(name)].insert(name);
        }
    }

    [[nodiscard]] std::set<std::string> fitting(const Student& upload) const {
        const auto found = names.find(nameKey(upload.name));
        if (upload.platform != Platform::moodle || upload.anonymous || found == names.end())
            return {};
        return found->second.contains(upload.name) ? std::set{upload.name} : found->second;
    }

    [[nodiscard]] const std::vector<std::size_t>& entriesOf(const std::string& group) const {
        return members.at(group);
    }

private:
    std::map<std::string, std::vector<std::size_t>> members;
    std::map<std::u32string, std::set<std::string>> names;
};

// Under an unknown title it is the column that names some upload. Only the marker's may stand
// between it and the grade.
std::optional<std::size_t> groupColumn(const Roster& roster, const std::vector<Student>& uploads) {
    const std::optional<std::size_t> titled = roster.table.header.findIf(meansGroup);
    const std::optional<Worksheet>& sheet = roster.worksheet;
    if (titled || !sheet || !sheet->grade) return titled;
    const std::size_t first = sheet->name.value_or(sheet->identifier) + 2;
    for (std::size_t back = 1; back <= 2 && first + back <= *sheet->grade; back++) {
        const GroupList groups(roster, *sheet->grade - back);
        if (std::any_of(uploads.begin(), uploads.end(),
                        [&](const Student& upload) { return !groups.fitting(upload).empty(); })) {
            return *sheet->grade - back;
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<Student> takeTeamMembers(const Roster& roster, std::vector<Student>& uploads) {
    const std::optional<std::size_t> column = groupColumn(roster, uploads);
    if (!column) return {};
    const GroupList groups(roster, *column);
    std::map<std::string, int> claims;
    for (const Student& upload : uploads) {
        for (const std::string& group : groups.fitting(upload)) claims[group]++;
    }
    std::vector<Student> members;
    for (Student team : uploads) {
        const std::set<std::string> fits = groups.fitting(team);
        if (fits.empty()) continue;
        if (fits.size() > 1 || claims[*fits.begin()] > 1) {
            team.doubt = "more than one team has this name, so its members are not known";
            members.push_back(team);
            continue;
        }
        for (const std::size_t index : groups.entriesOf(*fits.begin())) {
            const RosterEntry& rosterEntry = roster.entries[index];
            members.push_back({.id = rosterEntry.id,
                               .name = rosterEntry.name,
                               .sent = team.sent,
                               .rosterEntry = index,
                               .group = *fits.begin()});
        }
    }
    std::erase_if(uploads, [&](const Student& upload) { return !groups.fitting(upload).empty(); });
    return members;
}

}  // namespace nqlab
