#include <fmt/format.h>

#include "instructor/commands.hpp"
#include "instructor/parallel.hpp"
#include "instructor/verify/expectation.hpp"
#include "student/commands.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

struct Verification {
    int score = 0;
    std::vector<std::string> problems;
};

Verification verifyOne(const Grader& grader, const Expectation& expected) {
    if (!fs::exists(expected.path)) return {0, {"it does not exist"}};
    const Report report = grader.grade(partsAt(expected.path)).report;
    Verification result{report.score(), shortfalls(expected, report)};
    // Hidden cases run last, so one that is the first to fail has changed the score.
    if (contains(expected.name, "/cheat-")) return result;
    for (const ExerciseResult& exercise : report.exercises) {
        for (const TestResult& test : exercise.tests) {
            if (test.hidden) result.problems.push_back("only a hidden case fails " + test.name);
        }
    }
    return result;
}

}  // namespace

int verifyCommand(const Home& home) {
    const Grader grader(home, CaseSet::withHidden);
    const std::vector<Expectation> cases = loadExpectations(grader.lab());
    std::vector<Verification> results(cases.size());
    forEachInParallel(cases.size(), 0,
                      [&](std::size_t i) { results[i] = verifyOne(grader, cases[i]); });

    const Style style = styleOfOutput();
    std::size_t failures = 0;
    for (std::size_t i = 0; i < cases.size(); i++) {
        const bool sound = results[i].problems.empty();
        failures += sound ? 0 : 1;
        if (sound && cases[i].name.starts_with("reference/cohort/")) continue;
        print(style.paint(sound ? Tone::good : Tone::bad, sound ? "ok    " : "WRONG ") +
              style.safe(fmt::format("{:<52} {:>3}\n", cases[i].name, results[i].score) +
                         indent(join(results[i].problems, "\n"), "        ")));
    }
    print(fmt::format("{} of {} known submissions get what they should. The lab is {}.\n",
                      cases.size() - failures, cases.size(),
                      failures == 0 ? "sound" : "NOT sound"));
    return failures == 0 ? exit_status::done : exit_status::notYet;
}

}  // namespace nqlab
