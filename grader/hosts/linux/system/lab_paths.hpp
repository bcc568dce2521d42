// Where this nqlab's own files are: in a build folder, an installation, or the folder into which a
// starter repository's launcher has unpacked them.
#pragma once

#include "hosts/linux/system/files.hpp"

namespace nqlab {

// Where a starter repository has the tool's source.
constexpr const char* sourceArchive = ".nqlab/source.tar.gz";

struct LabPaths {
    // The repository that the user works in, or an installed copy of it. NQLAB_LAB overrides it.
    fs::path root;
    // Holds grader/, exercises/ and the given files. It is the root, unless that is a starter
    // repository, where a student's edits must not affect grading.
    fs::path lab;
    fs::path program;
    fs::path helpers;  // nqlab-probe, the runtime library, and the tool that is handed out
    // Never in the root, since Landlock cannot allow a path on a folder that Docker Desktop or WSL
    // shares with its host. It need not exist, or be writable.
    fs::path cache;
    bool installed = false;
};

// Throws a GraderError if the lab is not there.
const LabPaths& labPaths();

}  // namespace nqlab
