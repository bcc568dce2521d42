#include "hosts/linux/compile/tools.hpp"

#include <csignal>
#include <set>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/compile/config.hpp"
#include "hosts/linux/confine/sandbox.hpp"

namespace nqlab {
namespace {

constexpr unsigned compilerSeconds = 8;
constexpr std::uint64_t compilerMebibytes = 512;
constexpr std::uint64_t compilerOutputMebibytes = 128;

Policy limitsFor(Input input) {
    const unsigned times = input == Input::trusted ? 8 : 1;
    return {.role = Role::tool,
            .cpuSeconds = times * compilerSeconds,
            .memoryBytes = times * compilerMebibytes << 20U,
            .fileBytes = times * compilerOutputMebibytes << 20U};
}

std::vector<std::string> environmentFor(const fs::path& compiler) {
    return {"PATH=" + compiler.parent_path().string() + ":/usr/bin:/bin", "LC_ALL=C", "TMPDIR=.",
            "SOURCE_DATE_EPOCH=0"};
}

std::string askCompiler(const fs::path& compiler, const std::string& option) {
    const ProcessResult answer = Process({{compiler, option}, environmentFor(compiler)}).finish();
    if (answer.status != 0)
        throw GraderError(compiler.string() + " does not run:\n" + answer.output);
    return std::string(trim(answer.output));
}

std::vector<std::string> findFlags(const fs::path& compiler) {
    std::vector<std::string> flags = split(config::compileFlags, ';');
    if (!config::isGnu) return flags;
    const std::string version = askCompiler(compiler, "-dumpversion");
    const int major = parseInt(split(version, '.').front()).value_or(0);
    if (major < 11) {
        throw GraderError("the lab needs g++ 11 or later, but " + compiler.string() +
                          " is version " + version);
    }
    // An uninitialised variable reads as zero, so that the slip does the same on every run.
    if (major >= 12) flags.emplace_back("-ftrivial-auto-var-init=zero");
    return flags;
}

Toolchain findToolchain() {
    const std::string named = environmentValue("NQLAB_CXX");
    fs::path compiler = fs::absolute(named.empty() ? config::compiler : named);
    if (!fs::exists(compiler)) throw GraderError("the compiler is gone: " + compiler.string());
    // A confined compiler has no cache to write to.
    if (fs::canonical(compiler).filename() == "ccache") compiler = "/usr/bin" / compiler.filename();
    const fs::path library = askCompiler(compiler, "-print-file-name=libstdc++.so");
    const std::string folder =
        library.is_absolute() ? fs::weakly_canonical(library).parent_path() : "";

    // Landlock can only allow, so the folders are listed one by one: all of /usr would take in an
    // installed lab's hidden material. If the compiler is a script, its library shows where the
    // real one is.
    std::vector<std::string> readable = {
        "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/usr/local/include", compiler};
    std::set<fs::path> prefixes = {"/usr", fs::canonical(compiler).parent_path().parent_path()};
    if (contains(folder, "/lib")) prefixes.insert(folder.substr(0, folder.rfind("/lib") + 1));
    for (const fs::path& prefix : prefixes) {
        for (const char* name : {"bin", "include", "lib", "lib64", "libexec/gcc"})
            readable.push_back(prefix / name);
        for (const fs::path& entry : listFolder(prefix)) {
            if (entry.string().ends_with("-linux-gnu")) readable.push_back(entry);
        }
    }
    return {compiler, findFlags(compiler), folder, readable};
}

}  // namespace

const Toolchain& toolchain() {
    static const Toolchain found = findToolchain();
    return found;
}

void requireHiddenFromCompiler(const fs::path& secret) {
    for (const std::string& folder : toolchain().readable) {
        if (isInside(secret, folder)) {
            throw GraderError(secret.string() + " lies inside " + folder +
                              ", which a submission's compiler may read; move it elsewhere");
        }
    }
}

ProcessResult runTool(const std::vector<std::string>& arguments, const fs::path& folder,
                      const fs::path& alsoReadable, Input input) {
    Policy policy = limitsFor(input);
    policy.readable = toolchain().readable;
    policy.readable.push_back(alsoReadable);
    policy.writable = {folder, "/dev/null"};
    const Sandbox sandbox(policy);
    Process tool({.arguments = arguments,
                  .environment = environmentFor(toolchain().compiler),
                  .directory = folder,
                  .prepare = [&sandbox] { return sandbox.enter(); },
                  .timeout = std::chrono::seconds(120)});
    return tool.finish();
}

void requireUsualLimits() {
    requireRoomFor(limitsFor(Input::students));
}

std::string exceededLimit(const ProcessResult& failure) {
    const std::string output = lowerCase(failure.output);
    if (contains(output, "cpu time limit exceeded") || failure.status == 128 + SIGXCPU)
        return std::to_string(compilerSeconds) + " seconds of processor time";
    if (containsAny(output,
                    {"out of memory allocating", "memory exhausted", "error: out of memory"}))
        return std::to_string(compilerMebibytes) + " MiB of memory";
    if (contains(output, "file size limit exceeded"))
        return std::to_string(compilerOutputMebibytes) + " MiB of output";
    return "";
}

}  // namespace nqlab
