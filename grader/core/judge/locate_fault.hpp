// Points the thing to fix first at its line.
#pragma once

#include "core/slips/repair.hpp"

namespace nqlab {

// By what the code did on its way to the failure.
void locateByTrace(Report& report, const Build& build, const Submission& submission);

// By an edit that is proved to mend it, which is the stronger evidence. `build` is null for code
// that does not compile.
void locateByRepair(Report& report, const Build* build, const RepairContext& context);

}  // namespace nqlab
