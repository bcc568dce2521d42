#include "core/report/next_step.hpp"

#include <algorithm>

#include "core/base/text.hpp"

namespace nqlab {
namespace {

// Lower is fixed first: a named mistake says more than plain facts, and those more than a stub.
int vagueness(const TestResult& test) {
    const int hidden = test.hidden ? 3 : 0;
    if (test.mistake() == BasicMistake::notStarted) return hidden + 2;
    return hidden + (test.mistake() == BasicMistake::wrongResult ? 1 : 0);
}

const TestResult* firstToFix(const ExerciseResult& exercise) {
    const TestResult* best = nullptr;
    for (const TestResult& test : exercise.tests) {
        if (!test.finding || !exercise.counts(test)) continue;
        if (best == nullptr || vagueness(test) < vagueness(*best)) best = &test;
    }
    return best;
}

}  // namespace

std::string NextStep::detail(const Layout& layout) const {
    if (finding == nullptr) return "";
    if (kind == Kind::begin) {
        return layout.style.safe(wrap("Right now: " + finding->happened) + "\nRead: exercises/" +
                                 exercise->id + "/README.md");
    }
    const std::string offer = test == nullptr ? "" : test->watchOffer(layout.style);
    return describe(*finding, layout) + (offer.empty() ? "" : "\n" + offer);
}

NextStep nextStep(const Report& report) {
    using Kind = NextStep::Kind;
    if (report.status != Status::graded) {
        return {Kind::refused, statusId(report.status), &report.refusal};
    }
    const bool hasEveryPoint =
        report.maxScore() > 0 &&
        std::all_of(report.exercises.begin(), report.exercises.end(),
                    [](const ExerciseResult& each) { return each.testScore() == each.maxScore(); });
    std::string done;
    for (const ExerciseResult& exercise : report.exercises) {
        const TestResult* test = hasEveryPoint ? nullptr : firstToFix(exercise);
        if (test == nullptr) {
            done = "Exercise " + exercise.id + " is done. ";
            continue;
        }
        const auto step = [&](Kind kind, std::string title) {
            return NextStep{kind, std::move(title), &*test->finding, &exercise, test};
        };
        if (test->mistake() != BasicMistake::notStarted) {
            return step(Kind::fix, "Fix this first: " + test->mistake());
        }
        const bool begun = std::any_of(exercise.tests.begin(), exercise.tests.end(),
                                       std::mem_fn(&TestResult::passed));
        return begun ? step(Kind::goOn, "Still to write")
                     : step(Kind::begin, done + "Next: " + exercise.id + ".");
    }
    return {Kind::finished, "Every exercise passes. Well done!"};
}

}  // namespace nqlab
