// scores.csv: the marks, for people.
#pragma once

#include "instructor/batch/mark.hpp"

namespace nqlab {

// `blank` gives the exercises and their points.
std::string scoresCsv(const std::vector<Mark>& marks, const Report& blank);

}  // namespace nqlab
