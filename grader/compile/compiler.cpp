#include "compile/compiler.hpp"

#include <unistd.h>

#include <csignal>

#include "compile/config.hpp"
#include "compile/diagnostics.hpp"
#include "compile/tools.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

std::vector<TextFile> readToolkit(const Home& home) {
    std::vector<TextFile> files = {
        {"adapter.hpp", readFile(home.lab / "exercises/kit/perform/adapter.hpp")}};
    for (const char* name : {"grid/grid.hpp", "display/terminal_display.hpp"}) {
        files.push_back({name, readFile(home.lab / "student" / name)});
    }
    const fs::path own = home.lab / "grader/compile/toolkit";
    for (const char* name : {"prelude.hpp", "unit.cpp", "overridable.list"}) {
        files.push_back({name, readFile(own / name)});
    }
    for (const char* name : {"windows.h", "Windows.h", "conio.h"}) {
        files.push_back({name, readFile(own / "windows.h")});
    }
    return files;
}

std::vector<std::string> commandWith(const char* flags) {
    std::vector<std::string> words = split(flags, ';');
    words.insert(words.begin(), config::compiler);
    return words;
}

// Each holds a precompiled header of some 50 MB.
void removeOldToolkits(const fs::path& cache) {
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(24 * 30);
    std::error_code ignored;
    for (const fs::path& entry : listFolder(cache)) {
        const bool isToolkit = entry.filename().string().starts_with("toolkit-");
        if (isToolkit && fs::last_write_time(entry, ignored) < longAgo)
            fs::remove_all(entry, ignored);
    }
}

}  // namespace

Compiler::Compiler(Home where)
    : home(std::move(where)),
      header(decodeText(readFile(home.lab / "student/nqueens.hpp")).text),
      toolkitFiles(readToolkit(home)) {
    checkOutOfReach(home.lab);
    std::string inputs = config::compileFlags + fileStamp(config::compiler) + home.cache.string();
    for (const TextFile& file : toolkitFiles) inputs += file.path + '\0' + file.bytes;
    key = sha256(inputs).substr(0, 16);
}

void Compiler::writeToolkit() const {
    for (const TextFile& file : toolkitFiles) updateFile(toolkit / file.path, file.bytes);
    updateFile(toolkit / config::runtimeLibrary, readFile(home.helpers / config::runtimeLibrary));
}

// The compiler uses prelude.hpp.gch if it is there and fit for use, and the plain header if not.
void Compiler::precompile() const {
    const fs::path finished = toolkit / "prelude.hpp.gch";
    if (fs::exists(finished)) return;
    const TemporaryFolder draft(toolkit);
    const Outcome outcome =
        compile(draft.path(), {"-x", "c++-header", toolkit / "prelude.hpp", "-o", "prelude.gch"});
    if (outcome.status == 0) fs::rename(draft.path() / "prelude.gch", finished);
}

void Compiler::prepareToolkit() const {
    std::error_code unusable;
    toolkit = home.cache / ("toolkit-" + key);
    const bool isNew = !home.cache.empty() && fs::create_directories(toolkit, unusable);
    if (home.cache.empty() || unusable || access(toolkit.c_str(), W_OK) != 0) {
        uncachedToolkit = std::make_unique<TemporaryFolder>();
        toolkit = uncachedToolkit->path();
        return writeToolkit();
    }
    if (isNew) removeOldToolkits(home.cache);
    writeToolkit();
    precompile();
}

Outcome Compiler::compile(const fs::path& folder, std::vector<std::string> more) const {
    std::vector<std::string> words = commandWith(config::compileFlags);
    words.insert(words.end(), {"-I.", "-I" + toolkit.string()});
    words.insert(words.end(), more.begin(), more.end());
    Outcome outcome = runTool(std::move(words), folder, toolkit);
    outcome.output = replaceAll(outcome.output, toolkit.string() + "/", "");
    outcome.output = replaceAll(outcome.output, "./nqueens.", "nqueens.");
    return outcome;
}

Outcome Compiler::link(const fs::path& folder) const {
    std::vector<std::string> words = commandWith(config::linkFlags);
#ifndef __APPLE__
    words.insert(words.end(),
                 {"-Xlinker", "--dynamic-list=" + (toolkit / "overridable.list").string()});
#endif
    words.insert(words.end(), {"unit.o", toolkit / config::runtimeLibrary, "-o", libraryName});
    Outcome outcome = runTool(std::move(words), folder, toolkit);
    outcome.output = replaceAll(outcome.output, toolkit.string() + "/", "");
    return outcome;
}

// A failure that points at no line of the student's may be the machine's. Known good code tells.
void Compiler::checkToolchain(const Outcome& failure) const {
    if (blamesStudentLine(failure.output) && !contains(failure.output, "No space left")) return;
    if (failure.status == 128 + SIGKILL || contains(failure.output, "Killed")) {
        throw GraderError("the compiler was killed; is the machine out of memory?");
    }
    const TemporaryFolder control;
    writeFile(control.path() / "control.cpp", "#include \"adapter.hpp\"\n");
    Outcome outcome = compile(control.path(), {"-c", "control.cpp", "-o", "unit.o"});
    if (outcome.status == 0) outcome = link(control.path());
    if (outcome.status != 0) {
        throw GraderError("the compiler fails even on the lab's own code:\n" + outcome.output);
    }
}

// The prelude can make valid code ambiguous, and the adapter can muddle an error message.
void Compiler::compileWithoutPrelude(const Submission& submission, const fs::path& folder) const {
    const Outcome alone = compile(folder, {"-w", "-c", "nqueens.cpp", "-o", "unit.o"});
    if (alone.status != 0) {
        checkToolchain(alone);
        throw limitRefusal(alone).value_or(compileRefusal(alone.output, submission));
    }
    const Outcome adapted =
        compile(folder, {"-w", "-fno-access-control", "-c", toolkit / "unit.cpp", "-o", "unit.o"});
    if (adapted.status != 0) {
        checkToolchain(adapted);
        throw interfaceRefusal(adapted.output);
    }
}

std::vector<std::string> Compiler::build(const Submission& submission,
                                         const fs::path& folder) const {
    std::call_once(prepared, [this] { prepareToolkit(); });
    writeFile(folder / "nqueens.cpp", submission.source);
    writeFile(folder / "nqueens.hpp", submission.header.value_or(header));
    const Outcome quick = compile(
        folder, {"-include", toolkit / "prelude.hpp", "-c", toolkit / "unit.cpp", "-o", "unit.o"});
    if (const std::optional<Refusal> pastLimit = limitRefusal(quick)) {
        checkToolchain(quick);
        throw Refusal(*pastLimit);
    }
    if (quick.status != 0) compileWithoutPrelude(submission, folder);
    const Outcome linked = link(folder);
    if (linked.status != 0) {
        checkToolchain({linked.status, ""});
        throw limitRefusal(linked).value_or(linkRefusal(linked.output));
    }
    return likelySlips(quick.output);
}

}  // namespace nqlab
