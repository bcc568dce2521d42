// All the inputs of a batch, read and checked.
#pragma once

#include "course/marks/deadlines.hpp"
#include "course/marks/overrides.hpp"

namespace nqlab {

// What a batch writes only if it is asked to.
struct Extras {
    std::optional<Zone> timeline;  // the zone of its times: the deadline's, or this machine's
    bool interviews = false;
};

// What the instructor gave.
struct CourseInputs {
    TopEntries download = {};
    std::optional<TableFile> roster;
    std::string column;
    std::optional<TableFile> groups;
    Deadline deadline = {};
    std::optional<TableFile> extensions;
    std::vector<TableFile> overrides;
    Extras extras = {};
};

// Each part may point into those above it.
struct Course {
    // Throws a UsageError for any input that cannot be used.
    Course(Scheme labsScheme, const CourseInputs& inputs);

    const Scheme scheme;
    const Roster roster;
    const CsvTable groups;
    const Download download;
    const ClassList list;
    const Deadlines deadlines;
    const Extras extras;
    Overrides overrides;  // tieToEarlierWork() completes them
};

}  // namespace nqlab
