// A Moodle team's upload has the group's name and number, so its members come from the roster.
#pragma once

#include "instructor/batch/people/roster.hpp"
#include "instructor/batch/people/student.hpp"

namespace nqlab {

// Takes the teams out of `uploads`, and returns a seated student for each member. A team that
// cannot be told from another is returned as it is, with a doubt.
std::vector<Student> takeTeamMembers(const Roster& roster, std::vector<Student>& uploads);

}  // namespace nqlab
