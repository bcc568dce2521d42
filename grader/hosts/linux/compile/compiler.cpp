#include "hosts/linux/compile/compiler.hpp"

#include <csignal>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/compile/diagnostics.hpp"
#include "engine/compile/unit.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/upload/source_text.hpp"
#include "hosts/linux/compile/config.hpp"

namespace nqlab {
namespace {

using Mode = CompileJob::Mode;

// Headers that are not worth the wide prelude: C's are small, and the usual prelude has the rest.
bool isCheapHeader(const std::string& name) {
    if (isOneOf(name, {"stdc++.h", "chrono", "complex", "condition_variable", "codecvt"}))
        return false;
    const bool isFromC = name.ends_with(".h") || name.starts_with("c");
    return isFromC ||
           isOneOf(name, {"algorithm", "array", "exception", "iosfwd", "iostream", "istream",
                          "limits", "ostream", "stdexcept", "string", "utility", "vector"});
}

std::string preludeFor(const Submission& submission) {
    const std::vector<std::string> names =
        systemIncludes(submission.source + submission.header.value());
    return allOf(names, isCheapHeader) ? "prelude.hpp" : "wide_prelude.hpp";
}

std::vector<std::string> flagsFor(Mode mode) {
    if (mode == Mode::sourceAlone) return {"-w"};
    if (mode == Mode::ignoreAccess) return {"-w", "-fno-access-control", "-DNQLAB_IGNORE_ACCESS"};
    if (mode == Mode::editedCopy) return split(config::editedCopyFlags, ';');
    return {};
}

// Makes unit.o. `prelude` is a path, or "" for none.
ProcessResult compileFile(const fs::path& folder, const std::string& file, const fs::path& prelude,
                          std::vector<std::string> flags = {}) {
    if (!prelude.empty()) flags.insert(flags.end(), {"-include", prelude});
    flags.insert(flags.end(), {"-c", file, "-o", "unit.o"});
    return runCompiler(folder, toolchain().flags, flags);
}

ProcessResult linkLibrary(const fs::path& folder) {
    std::vector<std::string> words = {"unit.o", toolkitFolder() / config::runtimeLibrary, "-o",
                                      "submission.so"};
    // gold takes a third of GNU ld's time, but may not know the options of a compiler from
    // elsewhere.
    if (fs::exists(fs::canonical(toolchain().compiler).replace_filename("ld.gold")))
        words.emplace_back("-fuse-ld=gold");
#ifndef __APPLE__  // whose linker gets the same from the flags in CMakeLists.txt
    words.insert(words.end(),
                 {"-Xlinker", "--dynamic-list=" + (toolkitFolder() / "overridable.list").string()});
#endif
    return runCompiler(folder, split(config::linkFlags, ';'), words);
}

// If this fails, the fault is the machine's or the prelude's.
ProcessResult buildKnownGoodFile(const fs::path& prelude) {
    const TemporaryFolder control;
    writeFile(control.path() / "control.cpp", "#include \"adapter.hpp\"\n");
    const ProcessResult compiled = compileFile(control.path(), "control.cpp", prelude);
    return compiled.status == 0 ? linkLibrary(control.path()) : compiled;
}

// A failure that points at nothing of the student's is the machine's, until the lab's own code is
// shown to build.
void throwIfMachineIsAtFault(const ProcessResult& failure, const fs::path& folder) {
    constexpr std::uintmax_t ampleBytes = std::uintmax_t{16} << 20U;
    const bool mayBeOverLimit =
        !exceededLimit(failure).empty() || !blamesStudentLine(failure.output);
    if (mayBeOverLimit && missingNames(failure.output).empty()) requireUsualLimits();
    if (blamesStudentLine(failure.output)) return;
    if (reportsFullDisk(failure.output) || fs::space(folder).available < ampleBytes) {
        throw GraderError(
            "the temporary folder is full, or nearly: make room in it, or set TMPDIR");
    }
    if (failure.status == 128 + SIGKILL || contains(failure.output, "Killed")) {
        throw GraderError("the compiler was killed; is the machine out of memory?");
    }
    if (!missingNames(failure.output).empty()) return;
    const ProcessResult knownGood = buildKnownGoodFile({});
    if (knownGood.status != 0) {
        throw GraderError("the compiler fails even on the lab's own code:\n" + knownGood.output);
    }
}

ProcessResult compileToObject(const CompileJob& job, const fs::path& folder) {
    const std::string file =
        job.mode == Mode::sourceAlone ? sourceName : (toolkitFolder() / "unit.cpp").string();
    const std::vector<std::string> flags = flagsFor(job.mode);
    if (job.prelude == CompileJob::Prelude::none) return compileFile(folder, file, {}, flags);
    const std::string prelude = preludeFor(job.submission);
    if (job.prelude == CompileJob::Prelude::cached) {
        const std::string precompiled = precompiledPrelude(prelude);
        ProcessResult result = compileFile(folder, file, precompiled, flags);
        if (result.status == 0 || blamesStudentLine(result.output) ||
            buildKnownGoodFile(precompiled).status == 0)
            return result;
        unlink((precompiled + ".gch").c_str());  // it is damaged, and the next nqlab makes it again
    }
    return compileFile(folder, file, toolkitFolder() / prelude, flags);
}

}  // namespace

CompileResult compileInFolder(const CompileJob& job, const fs::path& folder) {
    using Outcome = CompileResult::Outcome;
    for (const TextFile& file : unitFiles(job)) writeFile(folder / file.path, file.bytes);
    const ProcessResult compiled = compileToObject(job, folder);
    const bool links = compiled.status == 0 && job.mode != Mode::sourceAlone;
    const ProcessResult last = links ? linkLibrary(folder) : compiled;
    if (last.status == 0) return {Outcome::succeeded, compiled.output};
    throwIfMachineIsAtFault(last, folder);
    return {links ? Outcome::linkFailed : Outcome::compileFailed, last.output, exceededLimit(last)};
}

}  // namespace nqlab
