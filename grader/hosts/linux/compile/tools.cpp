#include "hosts/linux/compile/tools.hpp"

#include <csignal>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/compile/toolchain.hpp"
#include "hosts/linux/confine/sandbox.hpp"

namespace nqlab {
namespace {

Policy limitsFor(Input input) {
    const unsigned times = input == Input::trusted ? 8 : 1;
    return {
        .role = Role::tool,
        .cpuSeconds = times * limits::compilerSeconds,
        .memoryBytes = std::uint64_t{times} * std::uint64_t{limits::compilerMebibytes} << 20U,
        .fileBytes = std::uint64_t{times} * std::uint64_t{limits::compilerOutputMebibytes} << 20U};
}

}  // namespace

void requireUsualLimits() {
    requireRoomFor(limitsFor(Input::students));
}

void requireHiddenFromCompiler(const fs::path& secret) {
    for (const std::string& folder : toolchainFolders()) {
        if (isInside(secret, folder)) {
            throw GraderError(secret.string() + " lies inside " + folder +
                              ", which a submission's compiler may read; move it elsewhere");
        }
    }
}

ProcessResult runTool(std::vector<std::string> arguments, const fs::path& folder,
                      const fs::path& alsoReadable, Input input) {
    Policy policy = limitsFor(input);
    policy.readable = toolchainFolders();
    policy.writable = {folder, "/dev/null"};
    if (!alsoReadable.empty()) policy.readable.push_back(alsoReadable);
    const Sandbox sandbox(policy);
    return runCommand(
        {.arguments = std::move(arguments),
         .environment = {"PATH=" + toolchainPath(), "LC_ALL=C", "TMPDIR=.", "SOURCE_DATE_EPOCH=0"},
         .directory = folder,
         .prepare = [&sandbox] { return sandbox.enter(); },
         .timeout = std::chrono::seconds(120)});
}

std::string exceededLimit(const ProcessResult& failure) {
    const std::string output = lowerCase(failure.output);
    if (contains(output, "cpu time limit exceeded") || failure.status == 128 + SIGXCPU) {
        return std::to_string(limits::compilerSeconds) + " seconds of processor time";
    }
    for (const char* phrase :
         {"out of memory allocating", "memory exhausted", "error: out of memory"}) {
        if (contains(output, phrase))
            return std::to_string(limits::compilerMebibytes) + " MiB of memory";
    }
    if (contains(output, "file size limit exceeded")) {
        return std::to_string(limits::compilerOutputMebibytes) + " MiB of output";
    }
    return "";
}

}  // namespace nqlab
