// Handles Moodle's team submissions. Such an upload has only the group's name and number, so its
// members are found in the roster.
#pragma once

#include "instructor/batch/people/roster.hpp"
#include "instructor/batch/people/student.hpp"

namespace nqlab {

// Removes the teams' uploads from `uploads`, and returns a matched student for each member. A team
// that could be either of two groups is returned unmatched, with its `doubt` set.
std::vector<Student> takeTeamMembers(const Roster& roster, std::vector<Student>& uploads);

}  // namespace nqlab
