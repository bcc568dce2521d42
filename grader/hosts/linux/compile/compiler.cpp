#include "hosts/linux/compile/compiler.hpp"

#include <algorithm>
#include <csignal>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/compile/diagnostics.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/upload/source_text.hpp"
#include "hosts/linux/compile/config.hpp"
#include "hosts/linux/compile/tools.hpp"

namespace nqlab {
namespace {

// Headers that are not worth the wide prelude: C's are small, and the usual prelude has the rest.
bool isCheapHeader(const std::string& name) {
    if (isOneOf(name, {"stdc++.h", "chrono", "complex", "condition_variable", "codecvt"}))
        return false;
    const bool isFromC = name.ends_with(".h") || name.starts_with("c");
    return isFromC ||
           isOneOf(name, {"algorithm", "array", "exception", "iosfwd", "iostream", "istream",
                          "limits", "ostream", "stdexcept", "string", "utility", "vector"});
}

PreludeFile preludeFor(const CompileJob& job) {
    if (job.prelude == CompileJob::Prelude::none) return {};
    const std::vector<std::string> names =
        systemIncludes(job.submission.source + job.submission.header.value());
    const bool isNarrow = std::all_of(names.begin(), names.end(), isCheapHeader);
    return {.name = isNarrow ? "prelude.hpp" : "wide_prelude.hpp",
            .precompiled = job.prelude == CompileJob::Prelude::cached};
}

std::vector<std::string> flagsFor(CompileJob::Mode mode) {
    switch (mode) {
        case CompileJob::Mode::sourceAlone:
            return {"-w"};
        case CompileJob::Mode::ignoreAccess:
            return {"-w", "-fno-access-control", "-DNQLAB_IGNORE_ACCESS"};
        case CompileJob::Mode::editedCopy:
            return split(config::editedCopyFlags, ';');
        case CompileJob::Mode::normal:
            break;
    }
    return {};
}

}  // namespace

// A failure that points at nothing of the student's is the machine's, until the lab's own code is
// shown to build.
void Compiler::throwIfMachineIsAtFault(const ProcessResult& failure, const fs::path& folder) const {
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
    const ProcessResult knownGood = toolkit.buildKnownGoodFile({});
    if (knownGood.status != 0) {
        throw GraderError("the compiler fails even on the lab's own code:\n" + knownGood.output);
    }
}

ProcessResult Compiler::compileToObject(const CompileJob& job, const fs::path& folder) const {
    const std::string file = job.mode == CompileJob::Mode::sourceAlone ? sourceName : "unit.cpp";
    PreludeFile prelude = preludeFor(job);
    ProcessResult result = toolkit.compile(folder, file, prelude, flagsFor(job.mode));
    const bool isCacheDamaged = result.status != 0 && prelude.precompiled &&
                                !blamesStudentLine(result.output) &&
                                toolkit.buildKnownGoodFile(prelude).status != 0;
    if (!isCacheDamaged) return result;
    toolkit.discardPrecompiled(prelude);
    prelude.precompiled = false;
    return toolkit.compile(folder, file, prelude, flagsFor(job.mode));
}

CompileResult Compiler::compile(const CompileJob& job, const fs::path& folder) const {
    using Outcome = CompileResult::Outcome;
    const auto failure = [&](Outcome outcome, const ProcessResult& tool) {
        throwIfMachineIsAtFault(tool, folder);
        return CompileResult{outcome, tool.output, exceededLimit(tool)};
    };
    for (const TextFile& file : unitFiles(job)) writeFile(folder / file.path, file.bytes);

    const ProcessResult compiled = compileToObject(job, folder);
    if (compiled.status != 0) return failure(Outcome::compileFailed, compiled);
    if (job.mode != CompileJob::Mode::sourceAlone) {
        const ProcessResult linked = toolkit.link(folder);
        if (linked.status != 0) return failure(Outcome::linkFailed, linked);
    }
    return {Outcome::succeeded, compiled.output};
}

}  // namespace nqlab
