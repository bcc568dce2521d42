// Finds the line behind a report's first failure from what the code did.
#pragma once

#include "engine/score/host.hpp"

namespace nqlab {

// For a finding that names only a function: replays its scenario, and blames the line that gave
// the wrong answer.
void locateByTrace(Finding& finding, const std::string& scenario, const Build& build);
// The same for the report's first failure.
void locateByTrace(Report& report, const Build& build);

// Blames a line of the same function instead, if the compiler has warned of a sure bug there.
void locateByWarning(Report& report, const Build& build, const Submission& submission);

// A warning of the compiler's about the line that is blamed becomes part of the finding, since it
// names the cause. Any other becomes a note. Call it again whenever that line has changed.
void addWarnings(Report& report, const Build& build);

}  // namespace nqlab
