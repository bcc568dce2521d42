// The seed that chooses the hidden cases and the questions of oral checks. Each course has its own.
#pragma once

#include "engine/score/lab.hpp"
#include "hosts/linux/system/lab_paths.hpp"

namespace nqlab {

// The lab with the course's seed. That is $NQLAB_HIDDEN_SEED, or else the one in
// reference/hidden.json. If that file still has the seed that nqlab comes with, a new one is made
// and written there.
Lab withCourseSeed(const LabPaths& paths, Lab lab);

}  // namespace nqlab
