// Writes scores.csv: a table of the marks for people to read, not for a platform to import.
#pragma once

#include "instructor/batch/mark.hpp"

namespace nqlab {

std::string scoresCsv(const std::vector<Mark>& marks, const Lab& lab);

}  // namespace nqlab
