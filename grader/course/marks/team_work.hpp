// Chooses the work that a student's mark is based on, which may be their team's.
#pragma once

#include "course/marks/result.hpp"

namespace nqlab {

struct Choice {
    const SentWork* work = nullptr;  // null if there is none for them
    std::string doubt = {};          // why it is not certain that this is the right one
};

// Prefers the student's own work, then what was sent under their team's name, and then their
// partners' work if there is only one version of it. Blank work counts only if there is no other.
// `results` has each of Team::allWork().
Choice chooseWork(const Student& student, const Team& team,
                  const std::map<const SentWork*, Result>& results);

}  // namespace nqlab
