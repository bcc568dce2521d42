// Students who hand in one piece of work together: those in --groups, and Moodle's teams.
#pragma once

#include "course/people/download.hpp"
#include "course/people/roster.hpp"

namespace nqlab {

struct Group {
    struct Member {
        std::vector<std::string> ids;  // each that their row gives, best first
        CsvRow row;                    // in --groups
    };

    std::string name;
    std::vector<Member> members;
    bool isMoodleTeam = false;  // it is from the roster, and only a Moodle upload can be its own
};

using Groups = std::vector<Group>;

// Throws a UsageError if the file is no table of groups, or has a bad row.
Groups readGroups(const TableFile& file);

// The teams in the roster's Group column.
Groups moodleTeamsIn(const Roster& roster, const Uploads& uploads);

// The same for a group's name, and for what a platform makes of it in a file's name.
std::string groupKey(std::string_view name);

}  // namespace nqlab
