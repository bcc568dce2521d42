// Where this host may honestly judge otherwise than nqlab does. docs/limits.md lists the same.
#pragma once

#include "core/report/host.hpp"

namespace nqlab {

// A sentence for each such thing that the work has.
std::vector<std::string> differencesIn(const GradedWork& graded);

}  // namespace nqlab
