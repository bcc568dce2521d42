#include "core/judge/judge.hpp"

#include <set>

#include "core/base/sha256.hpp"
#include "core/base/text.hpp"
#include "core/compile/diagnostics.hpp"
#include "core/judge/locate_fault.hpp"
#include "core/report/next_step.hpp"
#include "core/source/find_submission.hpp"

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

// The functions that an exercise asks for, as far as the student's header has them yet.
std::vector<std::string> declaredCalls(const Lab& lab, const Submission& submission) {
    std::set<std::string> wanted;
    for (const Exercise& exercise : lab.exercises) {
        wanted.insert(exercise.calls.begin(), exercise.calls.end());
    }
    std::vector<std::string> declared;
    const std::string header = submission.header.value_or("");
    for (const Token& token : tokenize(header)) {
        if (wanted.erase(std::string(token.text)) > 0) declared.emplace_back(token.text);
    }
    return declared;
}

RepairContext repairContextFor(const Lab& lab, const Host& host, const GradedWork& graded) {
    Submission complete = graded.submission.value();
    if (!complete.header) complete.header = host.givenHeader();
    return {lab, host, complete, declaredCalls(lab, complete)};
}

}  // namespace

GradedWork receive(const Lab& lab, const Host& host, const FileTree& files) {
    GradedWork graded{blankReport(lab)};
    runStep(graded.report, [&] {
        Submission& submission = graded.submission.emplace(findSubmission(listFiles(files)));
        if (submission.header == host.givenHeader()) submission.header.reset();
        graded.report.notes = submission.notes;
        std::string all = submission.source + submission.header.value_or("");
        for (const ExtraFile& file : submission.extraFiles) all += file.text;
        graded.report.sourceHash = sha256(all);
    });
    return graded;
}

void judge(const Lab& lab, const Host& host, GradedWork& received) {
    Report& report = received.report;
    runStep(report, [&] {
        const RepairContext context = repairContextFor(lab, host, received);
        std::unique_ptr<Build> build = buildSubmission(host, context.submission, context.calls);
        takeResults(report, build->runSuites({lab.exerciseIds()}).byVariant[0]);
        if (nextStep(report).test != nullptr) {
            const std::vector<std::string> warnings = warningNotes(build->warnings);
            report.notes.insert(report.notes.end(), warnings.begin(), warnings.end());
            locateByTrace(report, *build, context.submission);
        }
        received.build = std::move(build);
    });
}

// A search that fails costs nothing but the line, unless the mark depends on it.
void findSlip(const Lab& lab, const Host& host, GradedWork& judged) {
    if (!judged.submission) return;
    Report report = judged.report;
    runStep(report, [&] {
        locateByRepair(report, judged.build.get(), repairContextFor(lab, host, judged));
    });
    if (report.hasScore() || lab.slipCost) judged.report = std::move(report);
}

}  // namespace nqlab
