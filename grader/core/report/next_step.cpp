#include "core/report/next_step.hpp"

#include <algorithm>

namespace nqlab {
namespace {

// The least vague failure is shown first: a named mistake, then wrong-result, then not-started, and
// any of those before a failure that only a hidden case shows.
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

// If the failure comes from a later exercise's code, moves the step to a test of that exercise
// which shows the same mistake.
void moveToLaterFault(const Report& report, NextStep& step) {
    if (step.finding->laterFault != Finding::LaterFault::yes) return;
    for (const ExerciseResult& later : report.exercises) {
        if (&later <= step.exercise) continue;
        for (const TestResult& test : later.tests) {
            if (test.mistake() != step.mistake() || test.hidden) continue;
            step.exercise = &later;
            step.test = &test;
            step.finding = &*test.finding;
            return;
        }
    }
}

NextStep::Kind kindOfStep(const ExerciseResult& exercise, const TestResult& failure) {
    if (failure.mistake() != BasicMistake::notStarted || failure.finding->isSlip)
        return NextStep::Kind::fix;
    const bool isBegun =
        std::any_of(exercise.tests.begin(), exercise.tests.end(), std::mem_fn(&TestResult::passed));
    return isBegun ? NextStep::Kind::goOn : NextStep::Kind::begin;
}

}  // namespace

NextStep nextStep(const Report& report) {
    if (report.status != Status::graded)
        return {NextStep::Kind::refused, report.status, &report.refusal};
    if (report.maxScore() > 0 && report.score() == report.maxScore()) return {};
    const ExerciseResult* lastDone = nullptr;
    for (const ExerciseResult& exercise : report.exercises) {
        if (const TestResult* test = firstToFix(exercise)) {
            NextStep step{.kind = kindOfStep(exercise, *test),
                          .finding = &*test->finding,
                          .exercise = &exercise,
                          .test = test,
                          .lastDone = lastDone};
            moveToLaterFault(report, step);
            return step;
        }
        lastDone = &exercise;
    }
    return {};
}

}  // namespace nqlab
