// Runs the compiler and its fellow tools, confined.
#pragma once

#include <string>
#include <vector>

#include "core/report/report.hpp"
#include "host/system/files.hpp"
#include "host/system/process.hpp"

namespace nqlab {

namespace limits {
constexpr unsigned compilerSeconds = 8;
constexpr unsigned compilerMebibytes = 512;
constexpr unsigned compilerOutputMebibytes = 128;
}  // namespace limits

// Throws if the path lies within the toolchain's folders, where a submission could #include it.
void requireHiddenFromCompiler(const fs::path& secret);

// The limits above are for what a student wrote; the lab's own headers get several times as much.
enum class Input : std::uint8_t { students, trusted };

// The tool may read the toolchain and `alsoReadable`, and write only in `folder`, where it runs.
ProcessResult runTool(std::vector<std::string> arguments, const fs::path& folder,
                      const fs::path& alsoReadable = {}, Input input = Input::students);

// If the tool ran into its limit of time, memory or output.
std::optional<Refusal> limitRefusal(const ProcessResult& outcome);

}  // namespace nqlab
