// Finds submissions that equal each other, or the reference, apart from layout and comments.
#pragma once

#include "host/system/lab_paths.hpp"
#include "instructor/batch/review_list.hpp"

namespace nqlab {

// A hash of the code that ignores its layout and comments.
std::string codeHash(std::string_view source);

std::string skeletonHash(const LabPaths& paths);

// Lists them for the instructor to check. Code that equals the skeleton or one of the early steps
// is not listed, since the instructions lead everyone to it.
std::vector<ReviewList> identicalWork(const std::vector<Mark>& marks, const LabPaths& paths);

}  // namespace nqlab
