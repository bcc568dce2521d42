// `nqlab verify`: grades the skeleton, the reference and the cohort, and compares each with what it
// must get.
#pragma once

#include "hosts/linux/play/grader.hpp"

namespace nqlab {

int verifyCommand(const LabPaths& paths);

}  // namespace nqlab
