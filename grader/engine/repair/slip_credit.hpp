// Decides which of the edits that mend a submission are slips of typing, and what those alone earn.
#pragma once

#include "engine/repair/repair.hpp"

namespace nqlab {

// `steps` are as for explainRepair(), and the last has at least one edit.
Slip slipOf(const std::vector<Repair>& steps, const RepairContext& context);

}  // namespace nqlab
