// Upgrades a results folder of the format nqlab/batch/1, which kept each option in a file of its
// own in .nqlab/. A new folder gives an empty state.
#pragma once

#include "course/store/saved_state.hpp"

namespace nqlab {

// All but the ties.
SavedState readOldOptions(const fs::path& out);
OverrideTies readOldTies(const fs::path& out);

// Call it once the state has been written in today's format.
void removeOldState(const fs::path& out);

}  // namespace nqlab
