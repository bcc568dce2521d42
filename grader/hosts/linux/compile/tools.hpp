// Runs the compiler, the linker and addr2line in a sandbox.
#pragma once

#include <string>
#include <vector>

#include "hosts/linux/system/files.hpp"
#include "hosts/linux/system/process.hpp"

namespace nqlab {

namespace limits {
constexpr unsigned compilerSeconds = 8;
constexpr unsigned compilerMebibytes = 512;
constexpr unsigned compilerOutputMebibytes = 128;
}  // namespace limits

// Throws a GraderError if the path lies within the toolchain's folders, where a submission could
// #include it.
void requireHiddenFromCompiler(const fs::path& secret);

// What a tool is reading. The limits above are for a student's code; the lab's own headers get
// several times as much.
enum class Input : std::uint8_t { students, trusted };

// The tool runs in `folder`, and may write only there. It may also read the toolchain's folders and
// `alsoReadable`.
ProcessResult runTool(std::vector<std::string> arguments, const fs::path& folder,
                      const fs::path& alsoReadable = {}, Input input = Input::students);

// Throws a GraderError if this machine gives a tool less than the limits above.
void requireUsualLimits();

// The limit that a failed tool ran into, such as "512 MiB of memory", or "".
std::string exceededLimit(const ProcessResult& failure);

}  // namespace nqlab
