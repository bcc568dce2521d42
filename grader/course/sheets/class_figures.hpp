// Statistics for the class page. They include only students whose Standing is `counted`.
#pragma once

#include "course/marks/grade.hpp"

namespace nqlab {

// The bars of a chart: a label and a count for each.
using Tally = std::vector<std::pair<std::string, int>>;

// How many marks fall in each tenth of the range. Full marks, and any above them, have a bar of
// their own.
Tally distribution(const Grades& grades, int maxMark);

// How many students have each exercise as their first unfinished one, and how many were not graded.
Tally countByFirstUnfinished(const Grades& grades, const Scheme& scheme);

// A sentence with the mean and the median, and who is included in them.
std::string overviewText(const Grades& grades, int maxMark);

// The sections that each text in the roster's column stands for. Canvas writes "A and B" for a
// student in two, but a section may have such a name too. So a text is split only where it holds
// one that another student has alone.
using Sections = std::map<std::string, std::vector<std::string>>;
Sections sectionsOf(const ClassList& list);

}  // namespace nqlab
