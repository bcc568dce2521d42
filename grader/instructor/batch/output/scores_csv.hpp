// scores.csv: the marks, for people.
#pragma once

#include "instructor/batch/mark.hpp"

namespace nqlab {

std::string scoresCsv(const std::vector<Mark>& marks, const Lab& lab);

}  // namespace nqlab
