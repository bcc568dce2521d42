// All the inputs of a batch, read and checked.
#pragma once

#include "course/marks/deadlines.hpp"
#include "course/marks/overrides.hpp"

namespace nqlab {

// The options that the instructor gave, in this run or an earlier one.
struct CourseInputs {
    std::optional<TableFile> roster;
    std::string column;
    std::optional<TableFile> groups;
    Deadline deadline;
    std::optional<TableFile> extensions;
    std::vector<TableFile> overrides;
    // If timelines are wanted, the zone of their times: the deadline's, or this machine's.
    std::optional<Zone> timeline;
    bool interviews = false;
};

// Each part may point into those above it.
struct Course {
    // Throws a UsageError for any input that cannot be used.
    Course(Scheme labsScheme, CourseInputs inputs, const TopEntries& entries);

    const Scheme scheme;
    const CourseInputs given;
    const Roster roster;
    const Groups groups;
    const Download download;
    const ClassList list;
    const Deadlines deadlines;

    Overrides overrides;  // tieToEarlierWork() completes them
};

}  // namespace nqlab
