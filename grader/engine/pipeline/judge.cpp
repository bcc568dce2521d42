#include "engine/pipeline/judge.hpp"

#include "engine/base/sha256.hpp"
#include "engine/model/kit.hpp"
#include "engine/repair/locate_fault.hpp"
#include "engine/repair/repair.hpp"
#include "engine/upload/candidates.hpp"
#include "engine/upload/find_submission.hpp"
#include "engine/upload/skeleton.hpp"

namespace nqlab {
namespace {

// Runs one step. A fault becomes the report's status, and what is known so far stays.
void runStep(Report& report, const std::function<void()>& step) {
    try {
        step();
    } catch (const Refusal& refusal) {
        report.refuse(refusal);
    } catch (const std::exception& error) {
        report.refuse({Status::graderError,
                       "The grader failed, so there is no score: " + printable(error.what())});
    }
}

// The same for a step that needs the build, which a fault discards.
void runStepOnBuild(GradedWork& work, const std::function<void(Report&, const Build&)>& step) {
    if (work.build) runStep(work.report, [&] { step(work.report, *work.build); });
    if (work.report.status != Status::graded) work.build.reset();
}

void checkForMissingHeader(Submission& submission, const Lab& lab, const std::string& givenHeader) {
    if (submission.header && codeHash(*submission.header) != codeHash(givenHeader)) return;
    std::vector<std::string> helpers = undeclaredHelpers(submission.source, givenHeader);
    if (helpers.empty()) return;
    // What a test.cpp declares belongs in no header.
    const std::vector<std::string> declared = lab.declaredFunctions();
    for (const std::string& name :
         StudentCode(submission).withHelpers({declared.begin(), declared.end()}))
        std::erase(helpers, name);
    if (helpers.empty()) return;
    submission.lacksHeader = true;
    const std::string lack = "does not declare " + nameList(helpers) + ". If you changed it, ";
    submission.notes.push_back(
        submission.header
            ? "nqueens.hpp is still as it was given, and " + lack +
                  "your version seems to be missing."
            : "Your nqueens.hpp seems to be missing: the given one, which was used, " + lack +
                  "send it too.");
}

// The codeHash() of the header as nqlab comes with it. Stored corrections depend on this value, so
// it stays the same when a course or a release edits that file.
constexpr const char* originalHeaderCode =
    "24bfeefa8605cab376aa59b966132af8da2471c25ceb2def7dd1a3548dc27706";

// Corrections are tied to this hash, so it depends on nothing but what the student sent.
std::string sourceHashOf(const Submission& submission) {
    std::string all = submission.source;
    if (submission.header && codeHash(*submission.header) != originalHeaderCode)
        all += *submission.header;
    for (const ExtraFile& file : submission.extraFiles) all += file.text;
    return sha256(all);
}

RepairContext repairContextFor(const Lab& lab, const Host& host, const GradedWork& graded) {
    Submission complete = graded.submission.value();
    if (!complete.header) complete.header = host.givenHeader();
    return {lab, host, complete};
}

}  // namespace

GradedWork receive(const Lab& lab, const Host& host, const FileTree& files) {
    GradedWork graded{blankReport(lab)};
    runStep(graded.report, [&] {
        Submission& submission = graded.submission.emplace(findSubmission(listFiles(files)));
        checkForMissingHeader(submission, lab, host.givenHeader());
        graded.report.sourceHash = sourceHashOf(submission);
        if (submission.header == host.givenHeader()) submission.header.reset();
        graded.report.notes = submission.notes;
    });
    return graded;
}

void compile(const Lab& lab, const Host& host, GradedWork& received) {
    if (!received.submission) return;
    runStep(received.report, [&] {
        const RepairContext context = repairContextFor(lab, host, received);
        received.build = context.build(context.submission);
    });
}

void runTests(const Lab& lab, const Host& host, GradedWork& received) {
    compile(lab, host, received);
    runStepOnBuild(received, [&](Report& report, const Build& build) {
        report.exercises = RepairContext{lab, host}.grade(build).exercises;
    });
}

void judge(const Lab& lab, const Host& host, GradedWork& received) {
    runTests(lab, host, received);
    runStepOnBuild(received, [&](Report& report, const Build& build) {
        locateFault(report, build, repairContextFor(lab, host, received).submission);
        addWarnings(report, build);
        if (nextStep(report).kind != NextStep::Kind::fix)
            report.reminder =
                kit::reminder([&](const std::string& scenario) { return build.play(scenario); });
    });
}

// If the search itself fails, the report stays as it was, unless the mark depends on the search.
void findSlip(const Lab& lab, const Host& host, GradedWork& judged) {
    if (!judged.submission) return;
    Report report = judged.report;
    runStep(report, [&] {
        judged.edited = locateByRepair(report, repairContextFor(lab, host, judged));
        if (judged.build) addWarnings(report, *judged.build);
    });
    if (report.hasScore() || lab.slipCost) judged.report = std::move(report);
}

std::optional<Repair> mendToCompile(const Lab& lab, const Host& host, const GradedWork& received) {
    SearchBudget budget;
    std::optional<Repair> mended = repairSyntax(repairContextFor(lab, host, received), budget);
    return mended && !mended->edits.front().omits ? mended : std::nullopt;
}

}  // namespace nqlab
