#include "engine/compile/policy.hpp"

#include "engine/compile/checked_copy.hpp"
#include "engine/compile/diagnostics.hpp"
#include "engine/compile/unit.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/syntax/parsed_file.hpp"

namespace nqlab {
namespace {

using Mode = CompileJob::Mode;
using Prelude = CompileJob::Prelude;

void refuseIfOverLimit(const CompileResult& result) {
    if (result.exceededLimit.empty()) return;
    throw Refusal{
        Status::rejected,
        "Compiling your code went past the limit of " + result.exceededLimit +
            ". Look for a huge array, or a macro, template or #include that uses itself."};
}

// How far the compiler got before its first error. The header is read before the source.
std::pair<bool, int> reachOf(const CompileResult& result) {
    const Place error = firstErrorLine(result.output);
    return {error.file == sourceName, error.line};
}

// After a failed first try, compiles the student's code by itself, so that the adapter cannot
// muddle the errors. The prelude can make valid code ambiguous, and without it a missing #include
// hides the real error, so the student gets the better of the two ways.
// Returns the prelude with which the code compiles, or throws a Refusal with its errors.
Prelude requireSourceCompiles(const Host& host, CompileJob job, const std::string& firstOutput) {
    // A slow host is spared the compile without the prelude, unless the prelude may be the cause:
    // the error is a clash of names, or the output mentions a standard header.
    const bool keepPrelude = host.isSlowWithoutPrelude() && !blamesPrelude(firstOutput) &&
                             !contains(firstOutput, "/include/");
    job.mode = Mode::sourceAlone;
    job.checked = nullptr;
    job.prelude = keepPrelude ? Prelude::fresh : Prelude::none;
    CompileResult result = host.compile(job);
    refuseIfOverLimit(result);
    if (result.compiled()) return job.prelude;

    if (!keepPrelude && firstError(result.output) != firstError(firstOutput)) {
        job.prelude = Prelude::fresh;
        CompileResult withPrelude = host.compile(job);
        if (withPrelude.compiled()) return job.prelude;
        if (reachOf(withPrelude) >= reachOf(result)) result = std::move(withPrelude);
    }
    refuseIfOverLimit(result);
    throw compileRefusal(result.output, job.submission);
}

}  // namespace

AddedFunctions addedFunctions(const Lab& lab, const Submission& submission) {
    std::set<std::string> wanted;
    for (const Exercise& exercise : lab.exercises) {
        wanted.insert(exercise.calls.begin(), exercise.calls.end());
    }
    AddedFunctions added{.offered = lab.declaredFunctions()};
    const ParsedFile header(headerName, submission.header.value_or(""));
    for (const std::vector<ParsedFunction>* functions : {&header.prototypes, &header.functions}) {
        for (const ParsedFunction& function : *functions) {
            if (wanted.erase(function.name) > 0) added.members.push_back(function.name);
        }
    }
    return added;
}

std::unique_ptr<Build> buildSubmission(const Host& host, const Submission& submission,
                                       AddedFunctions added) {
    const std::optional<Submission> checked = checkedCopy(submission);
    CompileJob job{submission, added, Mode::normal, Prelude::cached, checked ? &*checked : nullptr};
    CompileResult result = host.compile(job);
    refuseIfOverLimit(result);
    const std::string firstOutput = result.output;

    if (!result.compiled()) {
        job.prelude = requireSourceCompiles(host, job, firstOutput);
        job.mode = Mode::ignoreAccess;
        result = host.compile(job);
    }
    // Valid code that the checks do not fit is graded without them.
    if (!result.compiled() && checked) {
        job.checked = nullptr;
        result = host.compile(job);
    }
    refuseIfOverLimit(result);
    // A function that cannot be offered to a test.cpp must cost only that exercise.
    if (!result.compiled() && !added.offered.empty())
        return buildSubmission(host, submission, {added.members});
    if (!result.compiled()) {
        const std::string file = split(firstError(result.output), ':').front();
        const bool isInExtraFile = contains("/" + file, "/" + std::string(extraFilesFolder) + "/");
        throw isInExtraFile ? compileRefusal(result.output, submission)
                            : interfaceRefusal(result.output);
    }
    if (!result.build) {
        // A function that is only declared so far must not cost the other exercises their points.
        const std::string missing = join(missingNames(result.output), " ");
        const auto isMissing = [&](const std::string& member) {
            return contains(missing, "::" + member + "(");
        };
        if (std::erase_if(added.members, isMissing) > 0)
            return buildSubmission(host, submission, added);
        throw linkRefusal(result.output);
    }
    result.build->warnings = firstOutput;
    return std::move(result.build);
}

CompileResult buildEditedCopy(const Host& host, const Submission& copy, const AddedFunctions& added,
                              MemoryChecks checks) {
    std::optional<Submission> checked;
    if (checks != MemoryChecks::never) checked = checkedCopy(copy);
    CompileJob job{copy, added, Mode::editedCopy};
    if (checked && checks == MemoryChecks::always) job.checked = &*checked;
    CompileResult result = host.compile(job);
    if (!result.compiled() && blamesPrelude(result.output)) {
        job.prelude = Prelude::none;
        result = host.compile(job);
    }
    if (!result.build || !checked || job.checked != nullptr) return result;
    job.checked = &*checked;
    CompileResult withChecks = host.compile(job);
    return withChecks.build ? std::move(withChecks) : std::move(result);
}

}  // namespace nqlab
