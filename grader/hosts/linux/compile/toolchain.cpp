#include "hosts/linux/compile/toolchain.hpp"

#include <set>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/compile/config.hpp"
#include "hosts/linux/system/process.hpp"

namespace nqlab {
namespace {

fs::path findCompiler() {
    const std::string named = environmentValue("NQLAB_CXX");
    const fs::path path = fs::absolute(named.empty() ? config::compiler : named);
    if (!fs::exists(path)) throw GraderError("the compiler is gone: " + path.string());
    // A confined compiler has no cache to write to.
    return fs::canonical(path).filename() == "ccache" ? "/usr/bin" / path.filename() : path;
}

std::string askCompiler(const std::string& option) {
    const ProcessResult answer = runCommand(
        {.arguments = {compilerPath(), option}, .environment = {"PATH=" + toolchainPath()}});
    if (answer.status != 0)
        throw GraderError(compilerPath().string() + " does not run:\n" + answer.output);
    return std::string(trim(answer.output));
}

std::vector<std::string> findCompileFlags() {
    std::vector<std::string> flags = split(config::compileFlags, ';');
    if (!config::isGnu) return flags;
    const std::string version = askCompiler("-dumpversion");
    const int major = parseInt(split(version, '.').front()).value_or(0);
    if (major < 11) {
        throw GraderError("the lab needs g++ 11 or later, but " + compilerPath().string() +
                          " is version " + version);
    }
    // An uninitialised variable reads as zero, so that the slip does the same on every run.
    if (major >= 12) flags.emplace_back("-ftrivial-auto-var-init=zero");
    return flags;
}

std::vector<std::string> findLinkFlags() {
    std::vector<std::string> flags = split(config::linkFlags, ';');
    // gold takes a third of GNU ld's time, but may not know the options of a compiler from
    // elsewhere.
    if (fs::exists(fs::canonical(compilerPath()).replace_filename("ld.gold")))
        flags.emplace_back("-fuse-ld=gold");
    return flags;
}

fs::path findStandardLibrary() {
    const fs::path file = askCompiler("-print-file-name=libstdc++.so");
    return file.is_absolute() ? fs::weakly_canonical(file) : fs::path();
}

// Landlock can only allow, so these are listed one by one: all of /usr would take in an installed
// lab's hidden material. If the compiler is a script, its library shows where the real one is.
std::vector<std::string> findToolchainFolders() {
    std::vector<std::string> folders = {
        "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/usr/local/include", compilerPath()};
    std::set<fs::path> prefixes = {"/usr",
                                   fs::canonical(compilerPath()).parent_path().parent_path()};
    const std::string library = standardLibrary().parent_path();
    if (contains(library, "/lib")) prefixes.insert(library.substr(0, library.rfind("/lib") + 1));
    for (const fs::path& prefix : prefixes) {
        for (const char* name : {"bin", "include", "lib", "lib64", "libexec/gcc"}) {
            folders.push_back(prefix / name);
        }
        for (const fs::path& entry : listFolder(prefix)) {
            if (entry.filename().string().ends_with("-linux-gnu")) folders.push_back(entry);
        }
    }
    return folders;
}

}  // namespace

const fs::path& compilerPath() {
    static const fs::path path = findCompiler();
    return path;
}

const std::vector<std::string>& compileFlags() {
    static const std::vector<std::string> flags = findCompileFlags();
    return flags;
}

const std::vector<std::string>& linkFlags() {
    static const std::vector<std::string> flags = findLinkFlags();
    return flags;
}

const fs::path& standardLibrary() {
    static const fs::path file = findStandardLibrary();
    return file;
}

std::string toolchainPath() {
    return compilerPath().parent_path().string() + ":/usr/bin:/bin";
}

fs::path findInToolchain(const std::string& name) {
    for (const std::string& folder : split(toolchainPath(), ':')) {
        if (fs::exists(fs::path(folder) / name)) return fs::path(folder) / name;
    }
    return {};
}

const std::vector<std::string>& toolchainFolders() {
    static const std::vector<std::string> folders = findToolchainFolders();
    return folders;
}

}  // namespace nqlab
