// Matches a download's uploads to the students in the roster.
#pragma once

#include "instructor/batch/people/roster.hpp"
#include "instructor/batch/people/student.hpp"

namespace nqlab {

// Returns the whole class: the uploads, matched where that is certain, and a student with no work
// for each roster entry that is left. The ids are unique, and an id from the roster is given only
// to that student.
std::vector<Student> matchToRoster(std::vector<Student> uploads,
                                   const std::optional<Roster>& roster);

}  // namespace nqlab
