// Warns a student when the site could grade their code differently from nqlab. docs/limits.md lists
// the differences.
#pragma once

#include "engine/score/host.hpp"

namespace nqlab {

// One sentence for each difference that affects this work.
std::vector<std::string> differencesIn(const GradedWork& graded);

}  // namespace nqlab
