// Packs the tool that a starter repository's launcher runs.
#pragma once

#include "hosts/linux/play/grader.hpp"
#include "publish/bundle.hpp"

namespace nqlab {

// Replaces the files under .nqlab/ with one archive of them, and adds another of the built tool.
// Tells the instructor if students on x86-64 Linux may have to build the tool themselves.
void packTool(Bundle& files, const LabPaths& paths, CaseSet cases);

}  // namespace nqlab
