#include <fmt/format.h>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/play/grader.hpp"
#include "hosts/linux/system/parallel.hpp"
#include "hosts/linux/system/terminal.hpp"
#include "verify/expectation.hpp"
#include "verify/verify_command.hpp"

namespace nqlab {
namespace {

struct Verification {
    int score = 0;
    std::vector<std::string> problems;
};

Verification verifyOne(const Grader& grader, const Expectation& expected) {
    if (!fs::exists(expected.path)) return {0, {"it does not exist"}};
    GradedWork graded = grader.receive(filesAt(expected.path));
    if (graded.submission) grader.judge(graded);
    // The search is slow, and tells nothing of a mistake whose line the case does not give.
    if (!expected.lines.empty() || !expected.bugs.empty() || expected.isSound())
        grader.findSlip(graded);
    const Report& report = graded.report;
    Verification result{report.score(), shortfalls(expected, report)};
    // Hidden cases run last, so one that is the first to fail has changed the score.
    if (expected.kind == Expectation::Kind::cheat) return result;
    for (const ExerciseResult& exercise : report.exercises) {
        for (const TestResult& test : exercise.tests) {
            if (test.hidden) result.problems.push_back("only a hidden case fails " + test.name);
        }
    }
    return result;
}

// The cohort says what each case must get from the whole lab, whatever has been dropped from it or
// is now worth nothing.
Lab wholeLab(Lab lab) {
    std::copy_if(lab.switchedOff.begin(), lab.switchedOff.end(), std::back_inserter(lab.exercises),
                 [](const Exercise& exercise) { return !exercise.optional; });
    sortByNumber(lab.exercises);
    for (Exercise& exercise : lab.exercises) {
        if (exerciseNumber(exercise.id) == 0) continue;
        for (TestPoints& test : exercise.tests) test.points = std::max(test.points, 1);
    }
    return lab;
}

}  // namespace

int verifyCommand(const LabPaths& paths) {
    const Grader grader(paths, CaseSet::withHidden, SlipSearch::on);
    const Grader wholeGrader(paths, CaseSet::withHidden, SlipSearch::on, wholeLab(grader.lab()));
    std::vector<Expectation> cases = stepExpectations(paths.lab, grader.lab());
    const std::size_t steps = cases.size();
    for (Expectation& known : cohortExpectations(paths.lab, wholeGrader.lab())) {
        cases.push_back(std::move(known));
    }
    std::vector<Verification> results(cases.size());
    forEachInParallel(cases.size(), 0, [&](std::size_t i) {
        results[i] = verifyOne(i < steps ? grader : wholeGrader, cases[i]);
    });

    const Style style = styleOfOutput();
    std::size_t failures = 0;
    for (std::size_t i = 0; i < cases.size(); i++) {
        const bool sound = results[i].problems.empty();
        failures += sound ? 0 : 1;
        if (sound && i >= steps) continue;
        print(style.paint(sound ? Tone::good : Tone::bad, sound ? "ok    " : "WRONG ") +
              style.safe(fmt::format("{:<52} {:>3}\n", cases[i].name, results[i].score) +
                         indent(join(results[i].problems, "\n"), "        ")));
    }
    print(fmt::format("{} of {} known submissions get what they should. The lab is {}.\n",
                      cases.size() - failures, cases.size(),
                      failures == 0 ? "sound" : "NOT sound"));
    return failures == 0 ? exit_status::done : exit_status::notFinished;
}

}  // namespace nqlab
