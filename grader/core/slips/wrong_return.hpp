// Finds the `return` that gave a wrong answer from the trace alone, for when no edit fixes the bug.
#pragma once

#include "core/model/finding.hpp"
#include "core/slips/parsed_file.hpp"

namespace nqlab {

// Moves the finding's place from the function's first line to that return, or to the condition that
// led to it. `trace` must have been played with the finding's moment in focus.
void pointAtReturn(Finding& finding, const Trace& trace, const std::vector<ParsedFile>& files);

// Does the finding's function have a loop whose body never ran? Such a function behaves like the
// stub, but the student has started on it.
bool hasIdleLoop(const Finding& finding, const Trace& trace, const std::vector<ParsedFile>& files);

}  // namespace nqlab
