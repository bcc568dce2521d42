// All the inputs of a batch. They are read and checked before anything is graded or written.
#pragma once

#include "instructor/batch/output/gradebook.hpp"
#include "instructor/batch/overrides/overrides.hpp"
#include "instructor/batch/people/download.hpp"
#include "instructor/batch/work/deadlines.hpp"

namespace nqlab {

struct Course {
    // Throws a UsageError for any input that cannot be used.
    Course(const BatchOptions& options, const Grader& grader);
    Course(const Course&) = delete;
    Course& operator=(const Course&) = delete;

    SavedOptions savedOptions;
    std::optional<Roster> roster;
    std::unique_ptr<Gradebook> gradebook;  // null for a plain roster
    Download download;
    std::vector<Student> students;
    Deadlines deadlines;
    Overrides overrides;
    std::vector<std::string> unusedGroupRows;
};

}  // namespace nqlab
