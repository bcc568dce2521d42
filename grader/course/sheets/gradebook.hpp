// gradebook.csv: a Canvas or Moodle roster with the marks filled in, for that platform to import.
#pragma once

#include "course/marks/grade.hpp"

namespace nqlab {

// Extra credit can give such a mark. Moodle would skip its row, so the cell gets full marks.
bool isOverMoodlesMaximum(const Grade& grade, const Roster& roster);

// The student's mark, scaled to the assignment's points; "" if there is none to import.
std::string gradebookCell(const Grade& grade, const Roster& roster);

std::string gradebookCsv(const std::vector<Grade>& grades, const Roster& roster,
                         const Scheme& scheme);

// Tells the instructor which column is filled in, and its maximum.
std::string gradebookSummary(const Roster& roster, const Scheme& scheme);

}  // namespace nqlab
