// gradebook.csv: a Canvas or Moodle roster with the marks filled in, for that platform to import.
#pragma once

#include "course/course.hpp"
#include "course/marks/grade.hpp"

namespace nqlab {

// The student's mark, scaled to the assignment's points; "" if there is none to import.
std::string gradebookCell(const Grade& grade, const Roster& roster);

// These two give "" if the roster is not a platform's.
std::string gradebookCsv(const Grades& grades, const Course& course);
// Tells the instructor which column is filled in, and its maximum.
std::string gradebookSummary(const Course& course);

}  // namespace nqlab
