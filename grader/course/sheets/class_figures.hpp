// Statistics for the class page. They include only students whose Standing is `counted`.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "course/marks/grade.hpp"

namespace nqlab {

// These values of class.html:
//   overview      a sentence with the mean and the median, and who is included in them
//   distribution  how many marks fall in each tenth of the range, and how many are full or more
//   stalls        how many were not graded, and how many stand at each exercise
nlohmann::ordered_json classFigures(const Grades& grades, const Scheme& scheme);

// The sections that each text in the roster's column stands for. Canvas writes "A and B" for a
// student in two, but a section may have such a name too. So a text is split only where it holds
// one that another student has alone.
using Sections = std::map<std::string, std::vector<std::string>>;
Sections sectionsOf(const ClassList& list);

}  // namespace nqlab
