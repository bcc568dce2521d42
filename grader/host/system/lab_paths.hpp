// Where this nqlab's own files are, in a build folder or an installation.
#pragma once

#include "host/system/files.hpp"

namespace nqlab {

// In a handout, the lab's machinery is out of sight in this folder, with its own copy of the given
// files in student/.
constexpr const char* internalsFolder = ".nqlab";

struct LabPaths {
    fs::path root;     // the checkout, or its installed copy; NQLAB_LAB overrides it
    fs::path helpers;  // nqlab-suites, nqlab-probe and the runtime library
    fs::path cache;    // need not exist, or be writable
    bool installed = false;
    fs::path program = {};
    fs::path lab = {};  // the root, or its machinery folder
};

LabPaths findLabPaths();

}  // namespace nqlab
