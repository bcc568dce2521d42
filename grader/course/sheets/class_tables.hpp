// The tables that are for people, and not for a platform to import.
#pragma once

#include "course/course.hpp"
#include "course/marks/grade.hpp"

namespace nqlab {

// scores.csv: everything about each student's mark.
std::string scoresCsv(const std::vector<Grade>& grades, const Course& course);

// marking.csv: a file of overrides for assistants to fill in.
std::string markingCsv(const std::vector<Grade>& grades, const Scheme& scheme);

// Is it such a sheet, with nothing added to it?
bool isBlankMarkingSheet(const std::string& bytes);

// The points for each exercise and then each manual item; "" where there are none.
std::vector<std::string> pointsByItem(const Grade& grade);

}  // namespace nqlab
