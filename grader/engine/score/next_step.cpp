#include "engine/score/next_step.hpp"

#include <algorithm>

namespace nqlab {
namespace {

// The least vague failure is shown first: a named mistake, then wrong-result, then one that a later
// exercise's code causes, then not-started; and any of those before one that only a hidden case
// shows.
int vagueness(const TestResult& test) {
    const int hidden = test.hidden ? 4 : 0;
    if (test.mistake() == BasicMistake::notStarted) return hidden + 3;
    if (test.finding->laterFault == Finding::LaterFault::yes) return hidden + 2;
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

// Moves the step to the first failure that `isBetter` accepts, from its own exercise on. Returns
// false if there is none.
template <class Predicate>
bool moveTo(const Report& report, NextStep& step, Predicate isBetter) {
    for (const ExerciseResult& exercise : report.exercises) {
        for (const TestResult& test : exercise.tests) {
            const bool isShown = test.finding && !test.hidden && exercise.counts(test);
            if (&exercise < step.exercise || !isShown || !isBetter(exercise, test)) continue;
            step.kind = NextStep::Kind::fix;
            step.exercise = &exercise;
            step.test = &test;
            step.finding = &*test.finding;
            return true;
        }
    }
    return false;
}

// A wrong design comes before all else, and then undefined behaviour, which may cause any other
// failure. A failure that a later exercise's code causes is shown
// under the next exercise if that fails, and else by a later test that finds the same mistake.
void moveToCause(const Report& report, NextStep& step) {
    const auto isDesign = [](auto&, const TestResult& test) { return test.finding->isDesign; };
    const auto isUndefined = [](auto&, const TestResult& test) {
        return test.isUndefinedBehaviour();
    };
    if (moveTo(report, step, isDesign) || moveTo(report, step, isUndefined)) return;
    const auto isNext = [&step](const ExerciseResult& exercise, const TestResult& test) {
        return &exercise == step.exercise + 1 && test.mistake() != BasicMistake::notStarted;
    };
    const auto isSame = [&step](const ExerciseResult& exercise, const TestResult& test) {
        return &exercise > step.exercise && test.mistake() == step.mistake();
    };
    const auto isBoth = [&](auto& exercise, auto& test) {
        return isNext(exercise, test) && isSame(exercise, test);
    };
    while (step.finding->laterFault == Finding::LaterFault::yes) {
        if (!moveTo(report, step, isBoth) && !moveTo(report, step, isNext) &&
            !moveTo(report, step, isSame))
            return;
    }
}

NextStep::Kind kindOfStep(const ExerciseResult& exercise, const TestResult& failure) {
    if (failure.mistake() != BasicMistake::notStarted) return NextStep::Kind::fix;
    const bool isBegun =
        std::any_of(exercise.tests.begin(), exercise.tests.end(), std::mem_fn(&TestResult::passed));
    return isBegun ? NextStep::Kind::goOn : NextStep::Kind::begin;
}

}  // namespace

NextStep nextStep(const Report& report) {
    if (report.status != Status::graded)
        return {NextStep::Kind::refused, report.status, &report.refusal};
    if (report.maxScore() > 0 && report.score() == report.maxScore())
        return {.reminder = report.reminder};
    const ExerciseResult* lastDone = nullptr;
    for (const ExerciseResult& exercise : report.exercises) {
        if (const TestResult* test = firstToFix(exercise)) {
            NextStep step{.kind = kindOfStep(exercise, *test),
                          .finding = &*test->finding,
                          .exercise = &exercise,
                          .test = test,
                          .lastDone = lastDone,
                          .reminder = report.reminder};
            moveToCause(report, step);
            return step;
        }
        lastDone = &exercise;
    }
    return {.reminder = report.reminder};
}

}  // namespace nqlab
