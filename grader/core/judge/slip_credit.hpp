// Decides which of the edits that mend a submission the lab forgives, and what those alone earn.
#pragma once

#include "core/slips/repair.hpp"

namespace nqlab {

// The first of `steps` is the work as it was sent, or with the edits that make it compile. Each of
// the others has one more edit, and the last has at least one.
Slip slipOf(const std::vector<Repair>& steps, const RepairContext& context);

}  // namespace nqlab
