// Reads a clone's branches from their files. libgit2 would have to open the clone for that, and
// since 1.7 it then reads the clone's settings, which can make it wait for ever.
#pragma once

#include <map>

#include "hosts/linux/system/files.hpp"

namespace nqlab {

struct Branches {
    std::map<std::string, std::string> tips = {};  // by short name, here and at the origin
    std::string headBranch = {};                   // "" if HEAD names no branch
    std::string head = {};                         // its commit, or ""
};

Branches readBranches(const fs::path& gitFolder);

}  // namespace nqlab
