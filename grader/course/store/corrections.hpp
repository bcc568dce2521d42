// Takes newly given files of overrides in among those that a batch has kept. Each is either a new
// version of a kept file, which it replaces, or a further file.
#pragma once

#include "course/batch/batch_command.hpp"
#include "course/store/saved_state.hpp"

namespace nqlab {

// Returns a line for each file, or part of one, that no longer applies. Throws a UsageError if
// there is no telling whether a file is a new version.
std::vector<std::string> takeCorrections(const BatchOptions& options, SavedState& state);

// A name in corrections/ that no file has yet, for a copy of this one.
std::string freeNameFor(const fs::path& original, const SavedState& state);

}  // namespace nqlab
