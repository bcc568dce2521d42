// The files that a host writes out in order to compile one submission.
#pragma once

#include "engine/score/host.hpp"

namespace nqlab {

// The folder for the student's files other than the lab's two.
constexpr const char* extraFilesFolder = "own";
// The folder for the lab's two files as they were sent, in which functions are looked up.
constexpr const char* sentFilesFolder = "sent";

// The student's files, and the two lists that the lab's unit.cpp includes: calls.inc, which names
// each of the job's calls, and companions.inc, which includes the student's other source files.
std::vector<TextFile> unitFiles(const CompileJob& job);

}  // namespace nqlab
