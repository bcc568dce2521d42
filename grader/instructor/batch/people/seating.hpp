// From a download's uploads to the class: who sent what, and who sent nothing.
#pragma once

#include "instructor/batch/people/roster.hpp"
#include "instructor/batch/people/student.hpp"

namespace nqlab {

// Seats those who can be matched, and adds a student with no work for each seat that stays empty.
// No two students get the same id, and an id of the roster goes only to its owner.
std::vector<Student> matchToRoster(std::vector<Student> uploads,
                                   const std::optional<Roster>& roster);

}  // namespace nqlab
