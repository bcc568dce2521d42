// Finds the line of the student's code that is behind the first failure, and puts it in the report.
#pragma once

#include "core/slips/repair.hpp"

namespace nqlab {

// Replays the failing scenario, and blames the line that gave the wrong answer.
void locateByTrace(Report& report, const Build& build, const Submission& submission);

// Searches for an edit that fixes the failure, and blames that edit's line. This is stronger
// evidence than the trace. `build` is null for code that does not compile.
void locateByRepair(Report& report, const Build* build, const RepairContext& context);

}  // namespace nqlab
