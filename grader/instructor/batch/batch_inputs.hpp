// Reads what a batch was given, in this run or an earlier one.
#pragma once

#include "course/course.hpp"
#include "instructor/batch/saved_options.hpp"
#include "instructor/commands.hpp"

namespace nqlab {

// All but the download. Throws a UsageError for a file or a time that cannot be read.
CourseInputs readInputs(const BatchOptions& options, SavedOptions& saved);

}  // namespace nqlab
