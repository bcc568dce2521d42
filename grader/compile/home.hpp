// Where this nqlab's own files are, in a build folder or an installation.
#pragma once

#include "support/files.hpp"

namespace nqlab {

struct Home {
    fs::path lab;      // the checkout, or its installed copy; NQLAB_LAB overrides it
    fs::path helpers;  // nqlab-suites, nqlab-probe and the runtime library
    fs::path cache;    // need not exist, or be writable
    bool installed = false;
    fs::path program = {};
};

Home findHome();

}  // namespace nqlab
