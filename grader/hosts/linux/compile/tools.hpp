// Finds the compiler, and runs it, the linker and addr2line in a sandbox.
#pragma once

#include "hosts/linux/system/files.hpp"
#include "hosts/linux/system/process.hpp"

namespace nqlab {

// The compiler for submissions is the one that built nqlab, unless NQLAB_CXX names another g++, as
// a starter repository's launcher does.
struct Toolchain {
    fs::path compiler;
    std::vector<std::string> flags;
    // Holds its own libstdc++, which may be newer than the system's; or "".
    std::string libraryFolder;
    std::vector<std::string> readable;  // all that the tools need to read
};

// Throws a GraderError if the compiler is gone, or cannot be used.
const Toolchain& toolchain();

// Throws a GraderError if the path lies within the toolchain's folders, where a submission could
// #include it.
void requireHiddenFromCompiler(const fs::path& secret);

// What a tool is reading. The lab's own headers get several times the limits of a student's code.
enum class Input : std::uint8_t { students, trusted };

// The tool runs in `folder`, and may write only there. It may also read the toolchain's folders and
// `alsoReadable`.
ProcessResult runTool(const std::vector<std::string>& arguments, const fs::path& folder,
                      const fs::path& alsoReadable = {}, Input input = Input::students);

// Throws a GraderError if this machine gives a tool less than nqlab's limits allow.
void requireUsualLimits();

// The limit that a failed tool ran into, such as "512 MiB of memory", or "".
std::string exceededLimit(const ProcessResult& failure);

}  // namespace nqlab
