// Statistics for the class page. They include only students whose Standing is `counted`.
#pragma once

#include "instructor/batch/mark.hpp"

namespace nqlab {

// The bars of a chart: a label and a count for each.
using Tally = std::vector<std::pair<std::string, std::size_t>>;

// How many marks fall in each tenth of the range. Full marks have a bar of their own.
Tally distribution(const std::vector<Mark>& marks, int maxMark);

// How many students have each exercise as their first unfinished one, and how many were not graded.
Tally countByFirstUnfinished(const std::vector<Mark>& marks, const Lab& lab);

// A sentence with the mean and the median, and who is included in them.
std::string overviewText(const std::vector<Mark>& marks, int maxMark);

}  // namespace nqlab
