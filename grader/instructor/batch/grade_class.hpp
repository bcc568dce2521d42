// Grades every student, and writes their own files.
#pragma once

#include "course/course.hpp"
#include "instructor/batch/results_folder.hpp"

namespace nqlab {

struct GradedClass {
    std::vector<Grade> grades = {};       // in the order of the students
    std::set<std::string> returned = {};  // the names of the files for return.zip
};

// `overrides` are the course's, tied to their work. `skeleton` is the skeleton's codeHash().
GradedClass gradeClass(const Course& course, const Overrides& overrides, const Grader& grader,
                       const ResultsFolder& results, const std::string& skeleton, int jobs);

}  // namespace nqlab
