// All the inputs of a batch, read and checked.
#pragma once

#include "course/marks/deadlines.hpp"
#include "course/marks/overrides.hpp"

namespace nqlab {

// What the instructor gave.
struct CourseInputs {
    TopEntries download = {};
    std::optional<TableFile> roster = {};
    std::string column = {};
    std::optional<TableFile> groups = {};
    Deadline deadline = {};
    std::optional<TableFile> extensions = {};
    std::vector<TableFile> overrides = {};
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
    const Overrides overrides;
};

}  // namespace nqlab
