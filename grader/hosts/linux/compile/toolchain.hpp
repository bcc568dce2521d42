// The compiler that builds submissions, and what goes with it. It is the one that built nqlab,
// unless NQLAB_CXX names another g++, as a starter repository's launcher does.
#pragma once

#include <string>
#include <vector>

#include "hosts/linux/system/files.hpp"

namespace nqlab {

// Each of these throws a GraderError if the compiler is gone, or cannot be used.
const fs::path& compilerPath();
const std::vector<std::string>& compileFlags();
const std::vector<std::string>& linkFlags();

// The compiler's own libstdc++, which may be newer than the system's. Empty if it has none.
const fs::path& standardLibrary();

// Where the compiler finds its programs: the value of PATH for it.
std::string toolchainPath();
// One of those programs, such as addr2line. Empty if there is none.
fs::path findInToolchain(const std::string& name);

// All that the compiler, the linker and addr2line need to read.
const std::vector<std::string>& toolchainFolders();

}  // namespace nqlab
