#include "compile/compiler.hpp"

#include <csignal>

#include "compile/diagnostics.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

std::string readGivenHeader(const fs::path& lab) {
    const bool isHandout = fs::exists(lab / givenHeaderCopy);
    return decodeText(readFile(lab / (isHandout ? givenHeaderCopy : "student/nqueens.hpp"))).text;
}

void writeSources(const Submission& submission, const std::string& givenHeader,
                  const fs::path& folder) {
    writeFile(folder / "nqueens.cpp", submission.source);
    writeFile(folder / "nqueens.hpp", submission.header.value_or(givenHeader));
    std::string companions;
    for (const OwnFile& file : submission.ownFiles) {
        const fs::path path = fs::path(ownFilesFolder) / file.name;
        writeFile(folder / path, file.text);
        if (file.isCompanion) companions += "#include \"" + path.string() + "\"\n";
    }
    writeFile(folder / "companions.inc", companions);
}

// The header is read before the source.
bool getsFurther(const Outcome& one, const Outcome& other) {
    const auto reach = [](const Outcome& outcome) {
        const SourceLine error = firstErrorLine(outcome.output);
        return std::pair(error.file == "nqueens.cpp", error.line);
    };
    return reach(one) > reach(other);
}

}  // namespace

Compiler::Compiler(const Home& home) : header(readGivenHeader(home.lab)), toolkit(home) {}

// A failure that points at no line of the student's is the machine's until shown otherwise.
void Compiler::ruleOutTheMachine(const Outcome& failure, const fs::path& folder) const {
    constexpr std::uintmax_t ampleBytes = std::uintmax_t{16} << 20U;
    if (blamesStudentLine(failure.output)) return;
    if (lacksRoom(failure.output) || fs::space(folder).available < ampleBytes) {
        throw GraderError(
            "the temporary folder is full, or nearly: make room in it, or set TMPDIR");
    }
    if (failure.status == 128 + SIGKILL || contains(failure.output, "Killed")) {
        throw GraderError("the compiler was killed; is the machine out of memory?");
    }
    const Outcome control = toolkit.buildControl(Prelude::none);
    if (control.status != 0) {
        throw GraderError("the compiler fails even on the lab's own code:\n" + control.output);
    }
}

Outcome Compiler::compileQuickly(const fs::path& folder) const {
    Outcome quick = toolkit.compile(folder, "unit.cpp", Prelude::precompiled);
    if (quick.status == 0 || blamesStudentLine(quick.output)) return quick;
    if (toolkit.buildControl(Prelude::precompiled).status == 0) return quick;
    toolkit.discardPrecompiled();
    return toolkit.compile(folder, "unit.cpp", Prelude::plain);
}

// The cache never decides a failure, and the adapter never muddles its message. The prelude can
// make valid code ambiguous, and without it an omitted #include hides the real error; so where the
// two differ, the student gets the better of them.
void Compiler::compileCarefully(const Submission& submission, const fs::path& folder,
                                const Outcome& quick) const {
    Prelude prelude = Prelude::none;
    Outcome alone = toolkit.compile(folder, "nqueens.cpp", prelude, {"-w"});
    if (alone.status != 0 && !limitRefusal(alone) &&
        firstError(alone.output) != firstError(quick.output)) {
        Outcome helped = toolkit.compile(folder, "nqueens.cpp", Prelude::plain, {"-w"});
        if (helped.status == 0 || !getsFurther(alone, helped)) {
            prelude = Prelude::plain;
            alone = std::move(helped);
        }
    }
    if (alone.status != 0) {
        ruleOutTheMachine(alone, folder);
        throw limitRefusal(alone).value_or(compileRefusal(alone.output, submission));
    }
    const Outcome adapted =
        toolkit.compile(folder, "unit.cpp", prelude, {"-w", "-fno-access-control"});
    if (adapted.status != 0) {
        ruleOutTheMachine(adapted, folder);
        const bool inOwnFile = firstError(adapted.output).starts_with(ownFilesFolder);
        throw inOwnFile ? compileRefusal(adapted.output, submission)
                        : interfaceRefusal(adapted.output);
    }
}

std::vector<std::string> Compiler::build(const Submission& submission,
                                         const fs::path& folder) const {
    writeSources(submission, header, folder);
    const Outcome quick = compileQuickly(folder);
    if (const std::optional<Refusal> pastLimit = limitRefusal(quick)) {
        ruleOutTheMachine(quick, folder);
        throw Refusal(*pastLimit);
    }
    if (quick.status != 0) compileCarefully(submission, folder, quick);

    const Outcome linked = toolkit.link(folder);
    if (linked.status != 0) {
        ruleOutTheMachine(linked, folder);
        throw limitRefusal(linked).value_or(linkRefusal(linked.output));
    }
    return likelySlips(quick.output);
}

}  // namespace nqlab
