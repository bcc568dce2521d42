// Finds the line behind a report's first failure from what the code did.
#pragma once

#include "engine/score/host.hpp"

namespace nqlab {

// For a finding that names only a function: replays its scenario, and blames the line that gave
// the wrong answer.
void locateByTrace(Finding& finding, const std::string& scenario, const Build& build);

// The same for the report's first failure. If the compiler has warned of a sure bug in the same
// function, that line is blamed instead.
void locateFault(Report& report, const Build& build, const Submission& submission);

// A warning of the compiler's about the line that is blamed becomes part of the finding, since it
// names the cause. Any other becomes a note. Call it again whenever that line has changed.
void addWarnings(Report& report, const Build& build);

}  // namespace nqlab
