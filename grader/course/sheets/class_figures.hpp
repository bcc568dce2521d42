// Statistics for the class page. They include only students whose Standing is `counted`.
#pragma once

#include "course/marks/grade.hpp"

namespace nqlab {

// The bars of a chart: a label and a count for each.
using Tally = std::vector<std::pair<std::string, std::size_t>>;

// How many marks fall in each tenth of the range. Full marks, and any above them, have a bar of
// their own.
Tally distribution(const std::vector<Grade>& grades, int maxMark);

// How many students have each exercise as their first unfinished one, and how many were not graded.
Tally countByFirstUnfinished(const std::vector<Grade>& grades, const Scheme& scheme);

// A sentence with the mean and the median, and who is included in them.
std::string overviewText(const std::vector<Grade>& grades, int maxMark);

// The sections that each text in the roster's column stands for. Canvas writes "A and B" for a
// student in two, but a section may have such a name too. So a text is split only where it holds
// one that another student has alone.
std::map<std::string, std::vector<std::string>> sectionsOf(const std::vector<Grade>& grades);

// Each section in the result of that, once.
std::set<std::string> sectionNames(const std::map<std::string, std::vector<std::string>>& sections);

}  // namespace nqlab
