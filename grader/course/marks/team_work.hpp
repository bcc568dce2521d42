// Chooses the work that a student's mark is based on, which may be their team's.
#pragma once

#include "course/marks/grade.hpp"

namespace nqlab {

// Prefers the student's own work, then what was sent under their team's name, and then their
// partners' work if there is only one version of it. Blank work counts only if there is no other.
// `offers` has the student's grade, with no overrides, for each of Team::allWork(); and `nothing`
// is their grade with no work.
Grade chooseWork(const Grades& offers, const Grade& nothing);

}  // namespace nqlab
