#pragma once

#include "course/store/results_folder.hpp"

namespace nqlab {

// Grades every student, and writes their own files. The grades are in the order of the students.
Grades gradeClass(const Course& course, const Grader& grader, ResultsFolder& results, int jobs);

}  // namespace nqlab
