// Reads what a batch was given, in this run or an earlier one.
#pragma once

#include "course/course.hpp"
#include "instructor/batch/saved_options.hpp"
#include "instructor/commands.hpp"

namespace nqlab {

// All but the download. Throws a UsageError for a file or a time that cannot be read.
CourseInputs readInputs(const BatchOptions& options, SavedOptions& saved);

// What a batch writes only if it is asked to.
struct Extras {
    std::optional<Zone> timeline = {};  // the zone of its times: the deadline's, or this machine's
    bool interviews = false;
};

Extras readExtras(const BatchOptions& options, const Deadline& deadline, SavedOptions& saved);

}  // namespace nqlab
