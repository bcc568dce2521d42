// The files that a host writes out in order to compile one submission.
#pragma once

#include "core/model/submission.hpp"

namespace nqlab {

// The folder for the student's files other than the lab's two.
constexpr const char* extraFilesFolder = "own";

// The student's files, and the two lists that the lab's unit.cpp includes: calls.inc, which names
// each of `calls`, and companions.inc, which includes the student's other source files.
std::vector<TextFile> unitFiles(const Submission& submission,
                                const std::vector<std::string>& calls);

}  // namespace nqlab
