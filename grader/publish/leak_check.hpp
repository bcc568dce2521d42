// Looks for solutions in what students are about to get.
#pragma once

#include "hosts/linux/play/grader.hpp"
#include "publish/bundle.hpp"

namespace nqlab {

// Throws a GraderError that names the file, if one answers any exercise, even one that is switched
// off.
void requireNoSolution(const Bundle& files, const Grader& grader);

}  // namespace nqlab
