// Looks for solutions in what students are about to get.
#pragma once

#include "host/play/grader.hpp"
#include "instructor/publish/bundle.hpp"

namespace nqlab {

// Throws a GraderError that names the file, if one answers any exercise, even one that is switched
// off.
void requireNoSolution(const Bundle& files, const Grader& grader);

}  // namespace nqlab
