// Where this nqlab's own files are, in a build folder or an installation.
#pragma once

#include "host/system/files.hpp"

namespace nqlab {

// The hidden folder of a starter repository that holds the grader and the suites. It also has its
// own copy of the given files, so a student's edits to those cannot affect grading.
constexpr const char* internalsFolder = ".nqlab";

struct LabPaths {
    fs::path root;     // the checkout, or its installed copy; NQLAB_LAB overrides it
    fs::path helpers;  // nqlab-suites, nqlab-probe and the runtime library
    fs::path cache;    // need not exist, or be writable
    bool installed = false;
    fs::path program = {};
    fs::path lab = {};  // holds grader/ and exercises/: the root, or its internalsFolder
};

LabPaths findLabPaths();

}  // namespace nqlab
