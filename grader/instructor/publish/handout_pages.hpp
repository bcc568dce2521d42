// Fits the students' reading to the exercises that the lab has.
#pragma once

#include "core/report/lab.hpp"
#include "instructor/publish/bundle.hpp"

namespace nqlab {

// Fills in README.md, points each exercise at the next, and turns each dead link into plain text.
void fitPages(Bundle& bundle, const Lab& lab);

}  // namespace nqlab
