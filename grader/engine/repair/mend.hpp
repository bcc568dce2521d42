// Mends a copy of the work, one bug after another, and sends the student to each edit's line. An
// edit that works is stronger evidence than a trace.
#pragma once

#include "engine/repair/repair.hpp"

namespace nqlab {

// Puts the slips that it finds in the report, which is that of the context's submission. Returns
// the copy that each edit of the logic makes.
std::vector<EditedBuild> locateByRepair(Report& report, const RepairContext& context);

}  // namespace nqlab
