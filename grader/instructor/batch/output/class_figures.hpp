// The class as a whole. Only those whose Standing is `counted` are in these.
#pragma once

#include "instructor/batch/mark.hpp"

namespace nqlab {

using Tally = std::vector<std::pair<std::string, std::size_t>>;

// Ten bands of marks, and full marks by themselves.
Tally distribution(const std::vector<Mark>& marks, int maxMark);

// How many are at each exercise, or were not graded.
Tally stalls(const std::vector<Mark>& marks, const Lab& lab);

// The mean and the median, and who is counted in them.
std::string overviewText(const std::vector<Mark>& marks, int maxMark);

}  // namespace nqlab
