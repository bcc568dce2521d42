// Reads what a batch was given. An option that this run leaves out is as it was last given, so a
// rerun cannot lose the roster or the overrides by accident.
#pragma once

#include "course/batch/batch_command.hpp"
#include "course/review/review.hpp"
#include "course/store/saved_state.hpp"

namespace nqlab {

// Puts this run's options into the state, and notes each table that has changed or been dropped.
// Throws a UsageError for a file or a time that cannot be read.
CourseInputs readInputs(const BatchOptions& options, SavedState& state, FilesSeen& seen);

}  // namespace nqlab
