#pragma once

#include "course/marks/grade.hpp"
#include "engine/score/host.hpp"

namespace nqlab {

// `received` is what the grader made of the files.
WorkHash workOf(const FileTree& files, const GradedWork& received);

}  // namespace nqlab
