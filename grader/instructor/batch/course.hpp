// All that a batch is given, read and checked before anything is graded or written.
#pragma once

#include "instructor/batch/deadlines.hpp"
#include "instructor/batch/download.hpp"
#include "instructor/batch/gradebook.hpp"
#include "instructor/batch/overrides.hpp"

namespace nqlab {

struct Course {
    // Throws a UsageError for any input that cannot be used.
    Course(const BatchOptions& options, const Grader& grader);
    Course(const Course&) = delete;
    Course& operator=(const Course&) = delete;

    Choices choices;
    std::optional<Roster> roster;
    std::unique_ptr<Gradebook> gradebook;  // null for a plain roster
    Download download;
    std::vector<Student> students;
    Deadlines deadlines;
    Overrides overrides;
    std::vector<std::string> unusedGroupRows;
};

}  // namespace nqlab
