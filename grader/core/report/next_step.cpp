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

// The same mistake in the later exercise whose code is at fault.
std::pair<const ExerciseResult*, const TestResult*> sourceOfEcho(const Report& report,
                                                                 const ExerciseResult& exercise,
                                                                 const TestResult& echo) {
    for (const ExerciseResult& later : report.exercises) {
        if (&later <= &exercise || echo.finding->echo != Finding::Echo::yes) continue;
        for (const TestResult& test : later.tests) {
            if (test.mistake() == echo.mistake() && !test.hidden) return {&later, &test};
        }
    }
    return {&exercise, &echo};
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
        const auto [due, shown] = sourceOfEcho(report, exercise, *test);
        const auto step = [due = due, shown = shown](Kind kind, std::string title) {
            return NextStep{kind, std::move(title), &*shown->finding, due, shown};
        };
        if (test->mistake() != BasicMistake::notStarted) {
            return step(Kind::fix, "Fix this first: " + test->mistake());
        }
        if (test->finding->isSlip) return step(Kind::fix, "Fix this first: a slip");
        const bool begun = std::any_of(exercise.tests.begin(), exercise.tests.end(),
                                       std::mem_fn(&TestResult::passed));
        return begun ? step(Kind::goOn, "Still to write")
                     : step(Kind::begin, done + "Next: " + exercise.id + ".");
    }
    return {Kind::finished, "Every exercise passes. Well done!"};
}

}  // namespace nqlab
