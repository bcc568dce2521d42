#include "hosts/linux/compile/toolkit.hpp"

#include <map>
#include <mutex>
#include <set>

#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/compile/unit.hpp"
#include "engine/model/lab_names.hpp"
#include "hosts/linux/compile/config.hpp"
#include "hosts/linux/system/lab_paths.hpp"

namespace nqlab {
namespace {

std::optional<TemporaryFolder> uncachedToolkit;

std::map<std::string, std::string> readToolkit() {
    const fs::path& lab = labPaths().lab;
    std::map<std::string, std::string> files;
    for (const char* name : {"adapter.hpp", "step_hooks.hpp", "unit.cpp"})
        files[name] = readFile(lab / "exercises/kit/drive" / name);
    for (const std::string& name : givenHeaders) files[name] = readFile(lab / "student" / name);
    for (const fs::path& file : listFolder(lab / "grader/hosts/linux/compile/toolkit"))
        files[file.filename()] = readFile(file);
    files["engine/model/step_logger.hpp"] = readFile(lab / "grader/engine/model/step_logger.hpp");
    // Only the lab's class is open to the probe. All else binds within the library, so that a
    // global named like one of the C library's stays the student's.
    files["overridable.list"] = "{ extern \"C++\" { NQueens::*; }; };\n";
    return files;
}

// Toolkits hold precompiled headers of up to 200 MB, and a starter repository unpacks each version
// of its tool beside them. Both kinds of folder are touched whenever they are used.
void removeOldFolders(const fs::path& cache) {
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::days(30);
    std::error_code ignored;
    for (const fs::path& entry : listFolder(cache)) {
        const bool isOurs = entry.filename().string().starts_with("tool");
        if (isOurs && fs::last_write_time(entry, ignored) < longAgo) fs::remove_all(entry, ignored);
    }
}

fs::path writeToolkit() {
    const fs::path& cache = labPaths().cache;
    fs::path folder = cache / ("toolkit-" + toolkitFingerprint());
    std::error_code ignored;  // access() tells whether the cache can be used
    if (!cache.empty() && fs::create_directories(folder, ignored)) removeOldFolders(cache);
    if (cache.empty() || access(folder.c_str(), W_OK) != 0)
        folder = uncachedToolkit.emplace().path();
    fs::last_write_time(folder, fs::file_time_type::clock::now(), ignored);
    for (const auto& [name, text] : readToolkit()) updateFile(folder / name, text);
    updateFile(folder / config::runtimeLibrary,
               readFile(labPaths().helpers / config::runtimeLibrary));
    return folder;
}

}  // namespace

std::string toolkitFingerprint() {
    std::string inputs = join(toolchain().flags, " ") + fileStamp(toolchain().compiler) +
                         toolchain().libraryFolder + labPaths().cache.string();
    for (const auto& [name, text] : readToolkit()) inputs.append(name).append(text);
    return sha256(inputs).substr(0, 16);
}

const fs::path& toolkitFolder() {
    static const fs::path folder = writeToolkit();
    return folder;
}

fs::path precompiledPrelude(const std::string& name) {
    // The compiler takes NAME.gch for NAME if it is there, so this form needs a name of its own.
    const std::string header = toolkitFolder() / ("precompiled_" + name);
    if (uncachedToolkit) return toolkitFolder() / name;
    static std::mutex mutex;
    static std::set<std::string> tried;
    const std::lock_guard guard(mutex);
    updateFile(header, "#include \"" + name + "\"\n");
    if (!tried.contains(name) && !fs::exists(header + ".gch")) {
        const TemporaryFolder draft(toolkitFolder());
        const ProcessResult outcome =
            runCompiler(draft.path(), toolchain().flags,
                        {"-x", "c++-header", header, "-o", "draft.gch"}, Input::trusted);
        if (outcome.status == 0) fs::rename(draft.path() / "draft.gch", header + ".gch");
    }
    tried.insert(name);
    return header;
}

ProcessResult runCompiler(const fs::path& folder, std::vector<std::string> flags,
                          const std::vector<std::string>& more, Input input) {
    const std::string toolkit = toolkitFolder();
    flags.insert(flags.begin(),
                 {toolchain().compiler, "-iquote", extraFilesFolder, "-I.", "-I" + toolkit});
    flags.insert(flags.end(), more.begin(), more.end());
    ProcessResult outcome = runTool(flags, folder, toolkit, input);
    // Messages name the files as the student knows them.
    outcome.output = replaceAll(outcome.output, toolkit + "/", "");
    for (const std::string& name : {sourceName, headerName})
        outcome.output = replaceAll(outcome.output, "./" + name, name);
    return outcome;
}

}  // namespace nqlab
