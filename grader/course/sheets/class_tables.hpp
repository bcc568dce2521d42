// The tables that are for people, and not for a platform to import.
#pragma once

#include "course/marks/grade.hpp"

namespace nqlab {

// scores.csv: everything about each student's mark.
std::string scoresCsv(const Grades& grades, const Roster& roster);

// marking.csv: a file of overrides for assistants to fill in.
std::string markingCsv(const Grades& grades);

// Is it such a sheet, with nothing added to it?
bool isBlankMarkingSheet(const std::string& bytes);

}  // namespace nqlab
