// Work that is the same as another's, or as the reference, but for layout and comments.
#pragma once

#include "host/system/lab_paths.hpp"
#include "instructor/batch/attention.hpp"

namespace nqlab {

std::string codeHash(std::string_view source);

std::string skeletonHash(const LabPaths& paths);

// Questions for the instructor. The skeleton is left out, and so are the steps that the handouts
// lead everyone to.
std::vector<Attention> identicalWork(const std::vector<Mark>& marks, const LabPaths& paths);

}  // namespace nqlab
