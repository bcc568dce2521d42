#include "hosts/linux/compile/toolkit.hpp"

#include <unistd.h>

#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "hosts/linux/compile/config.hpp"
#include "hosts/linux/compile/toolchain.hpp"
#include "hosts/linux/compile/tools.hpp"

namespace nqlab {
namespace {

std::vector<TextFile> readToolkit(const LabPaths& paths) {
    std::vector<TextFile> files = {
        {"adapter.hpp", readFile(paths.lab / "exercises/kit/drive/adapter.hpp")},
        {"step_hooks.hpp", readFile(paths.lab / "exercises/kit/drive/step_hooks.hpp")},
        {"engine/model/step_logger.hpp",
         readFile(paths.lab / "grader/engine/model/step_logger.hpp")},
        {"unit.cpp", readFile(paths.lab / "exercises/kit/drive/unit.cpp")},
        // Only the lab's class is open to the probe. All else binds within the library, so that a
        // global named like one of the C library's stays the student's.
        {"overridable.list", "{ extern \"C++\" { NQueens::*; }; };\n"}};
    for (const std::string& name : givenHeaders) {
        files.push_back({name, readFile(paths.lab / "student" / name)});
    }
    for (const fs::path& file : listFolder(paths.lab / "grader/hosts/linux/compile/toolkit")) {
        files.push_back({file.filename(), readFile(file)});
    }
    return files;
}

ProcessResult runCompiler(std::vector<std::string> words, const std::vector<std::string>& more,
                          const fs::path& folder, const fs::path& toolkit,
                          Input input = Input::students) {
    words.insert(words.begin(), compilerPath());
    words.insert(words.end(), {"-iquote", extraFilesFolder, "-I.", "-I" + toolkit.string()});
    words.insert(words.end(), more.begin(), more.end());
    ProcessResult outcome = runTool(std::move(words), folder, toolkit, input);
    outcome.output = replaceAll(outcome.output, toolkit.string() + "/", "");
    for (const std::string& name : {sourceName, headerName}) {
        outcome.output = replaceAll(outcome.output, "./" + name, name);
    }
    return outcome;
}

// The compiler takes NAME.gch for NAME if it is there, and so the plain form needs another name.
fs::path precompiledForm(const fs::path& toolkit, const PreludeFile& prelude) {
    return toolkit / ("precompiled_" + prelude.name);
}

void precompile(const fs::path& toolkit, const PreludeFile& prelude) {
    const fs::path header = precompiledForm(toolkit, prelude);
    updateFile(header, "#include \"" + prelude.name + "\"\n");
    if (fs::exists(header.string() + ".gch")) return;
    const TemporaryFolder draft(toolkit);
    const ProcessResult outcome =
        runCompiler(compileFlags(), {"-x", "c++-header", header, "-o", "draft.gch"}, draft.path(),
                    toolkit, Input::trusted);
    if (outcome.status == 0) fs::rename(draft.path() / "draft.gch", header.string() + ".gch");
}

// Toolkits hold precompiled headers of up to 200 MB, and a starter repository unpacks each version
// of its tool beside them. Both kinds of folder are touched whenever they are used.
void removeOldFolders(const fs::path& cache) {
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(24 * 30);
    std::error_code ignored;
    for (const fs::path& entry : listFolder(cache)) {
        const bool isOurs = entry.filename().string().starts_with("tool");
        if (isOurs && fs::last_write_time(entry, ignored) < longAgo) fs::remove_all(entry, ignored);
    }
}

}  // namespace

Toolkit::Toolkit(LabPaths where) : paths(std::move(where)), files(readToolkit(paths)) {
    requireHiddenFromCompiler(paths.lab);
    std::string inputs = join(compileFlags(), " ") + fileStamp(compilerPath()) +
                         standardLibrary().string() + paths.cache.string();
    for (const TextFile& file : files) inputs += file.path + '\0' + file.bytes;
    key = sha256(inputs).substr(0, 16);
}

void Toolkit::writeTo(const fs::path& folder) const {
    for (const TextFile& file : files) updateFile(folder / file.path, file.bytes);
    updateFile(folder / config::runtimeLibrary, readFile(paths.helpers / config::runtimeLibrary));
}

const fs::path& Toolkit::preparedFolder() const {
    const std::lock_guard<std::mutex> guard(preparing);
    if (!ready.empty()) return ready;
    std::error_code unusable;
    const fs::path cached = paths.cache / ("toolkit-" + key);
    const bool isNew = !paths.cache.empty() && fs::create_directories(cached, unusable);
    if (paths.cache.empty() || unusable || access(cached.c_str(), W_OK) != 0) {
        uncached = std::make_unique<TemporaryFolder>();
        writeTo(uncached->path());
        return ready = uncached->path();
    }
    fs::last_write_time(cached, fs::file_time_type::clock::now(), unusable);
    if (isNew) removeOldFolders(paths.cache);
    writeTo(cached);
    return ready = cached;
}

fs::path Toolkit::fileFor(const PreludeFile& prelude) const {
    const fs::path& toolkit = preparedFolder();
    if (!prelude.precompiled || uncached) return toolkit / prelude.name;
    const std::lock_guard<std::mutex> guard(preparing);
    if (!precompiled.contains(prelude.name)) precompile(toolkit, prelude);
    precompiled.insert(prelude.name);
    return precompiledForm(toolkit, prelude);
}

ProcessResult Toolkit::compile(const fs::path& folder, const std::string& file,
                               const PreludeFile& prelude, std::vector<std::string> flags) const {
    const fs::path& toolkit = preparedFolder();
    if (!prelude.name.empty()) flags.insert(flags.end(), {"-include", fileFor(prelude)});
    const std::string path = fs::exists(folder / file) ? file : (toolkit / file).string();
    flags.insert(flags.end(), {"-c", path, "-o", "unit.o"});
    return runCompiler(compileFlags(), flags, folder, toolkit);
}

ProcessResult Toolkit::link(const fs::path& folder) const {
    const fs::path& toolkit = preparedFolder();
    std::vector<std::string> words = {"unit.o", toolkit / config::runtimeLibrary, "-o",
                                      libraryName};
#ifdef __APPLE__  // which has no -Bsymbolic, but binds what is not exported in the same way
    const std::string mangled = std::to_string(studentClass.size()) + studentClass;
    for (const std::string& symbol : {"__ZN" + mangled + "*", "__ZNK" + mangled + "*"}) {
        words.push_back("-Wl,-exported_symbol," + symbol);
    }
#else
    words.insert(words.end(),
                 {"-Xlinker", "--dynamic-list=" + (toolkit / "overridable.list").string()});
#endif
    return runCompiler(linkFlags(), words, folder, toolkit);
}

ProcessResult Toolkit::buildKnownGoodFile(const PreludeFile& prelude) const {
    const TemporaryFolder control;
    writeFile(control.path() / "control.cpp", "#include \"adapter.hpp\"\n");
    const ProcessResult compiled = compile(control.path(), "control.cpp", prelude);
    return compiled.status == 0 ? link(control.path()) : compiled;
}

void Toolkit::discardPrecompiled(const PreludeFile& prelude) const {
    std::error_code ignored;
    fs::remove(precompiledForm(preparedFolder(), prelude).string() + ".gch", ignored);
}

}  // namespace nqlab
