// Reads what a batch was given. An option that this run leaves out is as it was last given, so a
// rerun cannot lose the roster or the overrides by accident.
#pragma once

#include "course/batch/batch_command.hpp"
#include "course/course.hpp"
#include "course/review/concern.hpp"
#include "course/store/saved_state.hpp"

namespace nqlab {

// All but the download. It puts this run's options into the state, and adds a concern for each
// table that has changed or been dropped. Throws a UsageError for a file or a time that cannot be
// read.
CourseInputs readInputs(const BatchOptions& options, SavedState& state, Concerns& concerns);

// What a batch writes only if it is asked to.
struct Extras {
    std::optional<Zone> timeline = {};  // the zone of its times: the deadline's, or this machine's
    bool interviews = false;
};

Extras readExtras(const BatchOptions& options, const Deadline& deadline, SavedState& state);

}  // namespace nqlab
