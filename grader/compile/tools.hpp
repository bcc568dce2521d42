// Runs the compiler and its fellow tools, confined.
#pragma once

#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/process.hpp"

namespace nqlab {

namespace limits {
constexpr unsigned compilerSeconds = 10;
constexpr unsigned compilerMebibytes = 512;
constexpr unsigned compilerOutputMebibytes = 128;
}  // namespace limits

// The folders that the toolchain lives in. Landlock can only allow, so they are listed one by one:
// all of /usr would take in an installed lab's hidden material.
const std::vector<std::string>& toolchainFolders();

// The tool may read the toolchain and `alsoReadable`, and write only in `folder`, where it runs.
Outcome runTool(std::vector<std::string> arguments, const fs::path& folder,
                const fs::path& alsoReadable = {});

}  // namespace nqlab
