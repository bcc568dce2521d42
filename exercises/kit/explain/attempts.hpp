// Tells from the student's code whether they have tried a step. A wrong try can behave just as the
// step before does. These choose a finding's words, and never a score; under plain CTest, where the
// code is not known, all are false.
#pragma once

#include "kit/model/trace.hpp"

namespace kit {

// Does placeQueen, or a helper of it, have a loop that adds a queen or asks about a square?
bool hasSearchLoop(const Trace& trace);

// Does locationIsOK look for queens?
bool hasCodeForColumns(const Trace& trace);

// Does it also work with two distances, or walk by rows and columns at once?
bool hasCodeForDiagonals(const Trace& trace);

}  // namespace kit
