#include "host/compile/compiler.hpp"

#include <algorithm>
#include <csignal>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/source/diagnostics.hpp"
#include "core/source/source_text.hpp"
#include "host/compile/config.hpp"
#include "host/compile/tools.hpp"

namespace nqlab {
namespace {

void writeSources(const Submission& submission, const std::vector<std::string>& calls,
                  const fs::path& folder) {
    for (const TextFile& file : unitFiles(submission, calls))
        writeFile(folder / file.path, file.bytes);
}

// C's headers are small, and the others here come with the usual prelude.
Prelude preludeFor(const Submission& submission) {
    const auto isLarge = [](const std::string& name) {
        const bool isFromC = name.ends_with(".h") || name.starts_with("c");
        return isOneOf(name, {"stdc++.h", "chrono", "complex", "condition_variable", "codecvt"}) ||
               (!isFromC &&
                !isOneOf(name, {"algorithm", "array", "exception", "iosfwd", "iostream", "istream",
                                "limits", "ostream", "stdexcept", "string", "utility", "vector"}));
    };
    const std::vector<std::string> names =
        systemIncludes(submission.source + submission.header.value());
    return {std::any_of(names.begin(), names.end(), isLarge) ? "wide_prelude.hpp" : "prelude.hpp",
            true};
}

// The header is read before the source.
bool getsFurther(const ProcessResult& one, const ProcessResult& other) {
    const auto reach = [](const ProcessResult& outcome) {
        const Place error = firstErrorLine(outcome.output);
        return std::pair(error.file == labNames().source, error.line);
    };
    return reach(one) > reach(other);
}

}  // namespace

// A failure that points at no line of the student's is the machine's until shown otherwise.
void Compiler::ruleOutTheMachine(const ProcessResult& failure, const fs::path& folder) const {
    constexpr std::uintmax_t ampleBytes = std::uintmax_t{16} << 20U;
    if (blamesStudentLine(failure.output)) return;
    if (lacksRoom(failure.output) || fs::space(folder).available < ampleBytes) {
        throw GraderError(
            "the temporary folder is full, or nearly: make room in it, or set TMPDIR");
    }
    if (failure.status == 128 + SIGKILL || contains(failure.output, "Killed")) {
        throw GraderError("the compiler was killed; is the machine out of memory?");
    }
    const ProcessResult control = toolkit.buildControl({});
    if (control.status != 0) {
        throw GraderError("the compiler fails even on the lab's own code:\n" + control.output);
    }
}

ProcessResult Compiler::compileQuickly(const Submission& submission, const fs::path& folder,
                                       const std::vector<std::string>& flags) const {
    const Prelude prelude = preludeFor(submission);
    ProcessResult quick = toolkit.compile(folder, "unit.cpp", prelude, flags);
    if (quick.status == 0 || blamesStudentLine(quick.output)) return quick;
    if (toolkit.buildControl(prelude).status == 0) return quick;
    toolkit.discard(prelude);
    return toolkit.compile(folder, "unit.cpp", prelude.plain(), flags);
}

// The cache never decides a failure, and the adapter never muddles its message. The prelude can
// make valid code ambiguous, and without it an omitted #include hides the real error; so where the
// two differ, the student gets the better of them.
void Compiler::compileCarefully(const Submission& submission, const fs::path& folder,
                                const ProcessResult& quick) const {
    Prelude prelude;
    ProcessResult alone = toolkit.compile(folder, labNames().source, prelude, {"-w"});
    if (alone.status != 0 && !limitRefusal(alone) &&
        firstError(alone.output) != firstError(quick.output)) {
        ProcessResult helped =
            toolkit.compile(folder, labNames().source, preludeFor(submission).plain(), {"-w"});
        if (helped.status == 0 || !getsFurther(alone, helped)) {
            prelude = preludeFor(submission).plain();
            alone = std::move(helped);
        }
    }
    if (alone.status != 0) {
        ruleOutTheMachine(alone, folder);
        throw limitRefusal(alone).value_or(compileRefusal(alone.output, submission));
    }
    const ProcessResult adapted = toolkit.compile(
        folder, "unit.cpp", prelude, {"-w", "-fno-access-control", "-DNQLAB_LAST_TRY"});
    if (adapted.status != 0) {
        ruleOutTheMachine(adapted, folder);
        const bool inOwnFile = firstError(adapted.output).starts_with(extraFilesFolder);
        throw inOwnFile ? compileRefusal(adapted.output, submission)
                        : interfaceRefusal(adapted.output);
    }
}

std::string Compiler::build(const Submission& submission, std::vector<std::string> calls,
                            const fs::path& folder) const {
    writeSources(submission, calls, folder);
    const ProcessResult quick = compileQuickly(submission, folder);
    if (const std::optional<Refusal> pastLimit = limitRefusal(quick)) {
        ruleOutTheMachine(quick, folder);
        throw Refusal(*pastLimit);
    }
    if (quick.status != 0) compileCarefully(submission, folder, quick);

    const ProcessResult linked = toolkit.link(folder);
    if (linked.status != 0) {
        if (dropUndefined(calls, linked.output)) return build(submission, calls, folder);
        ruleOutTheMachine(linked, folder);
        throw limitRefusal(linked).value_or(linkRefusal(linked.output));
    }
    return quick.output;
}

ProcessResult Compiler::attempt(const Submission& submission, const std::vector<std::string>& calls,
                                const fs::path& folder) const {
    writeSources(submission, calls, folder);
    const std::vector<std::string> flags = split(config::attemptFlags, ';');
    ProcessResult outcome = compileQuickly(submission, folder, flags);
    if (blamesPrelude(outcome.output)) outcome = toolkit.compile(folder, "unit.cpp", {}, flags);
    if (outcome.status == 0) outcome = toolkit.link(folder);
    if (outcome.status != 0) ruleOutTheMachine(outcome, folder);
    return outcome;
}

}  // namespace nqlab
