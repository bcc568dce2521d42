// Tells the student where the edits that mend their work are, without giving away one of logic.
#pragma once

#include "engine/repair/repair.hpp"

namespace nqlab {

// The first of `steps` is the work as it was sent, or with the edits that make it compile. Each of
// the others has one more edit.
void explainRepair(Report& report, const std::vector<Repair>& steps);

}  // namespace nqlab
