#include "engine/score/next_step.hpp"

namespace nqlab {
namespace {

bool isLaterExercisesFault(const NextStep& failure) {
    return failure.finding->laterFault == Finding::LaterFault::yes;
}

// The least vague failure is shown first: a named mistake, then wrong-result, then one that a later
// exercise's code causes, then not-started; and any of those before one that only a hidden case
// shows.
int vagueness(const NextStep& failure) {
    const int hidden = failure.test->hidden ? 4 : 0;
    if (failure.mistake() == BasicMistake::notStarted) return hidden + 3;
    if (isLaterExercisesFault(failure)) return hidden + 2;
    return hidden + (failure.mistake() == BasicMistake::wrongResult ? 1 : 0);
}

// How strong a claim `other` has to be shown in place of `failure`; 0 for none. A wrong design
// comes before all else, and then undefined behaviour, which may cause any other failure. A failure
// that a later exercise's code causes is shown under the next exercise if that fails, and else by a
// later test that finds the same mistake.
int claimOf(const NextStep& other, const NextStep& failure) {
    if (other.test->hidden) return 0;
    if (other.finding->isDesign) return 5;
    if (other.test->isUndefinedBehaviour()) return 4;
    if (!isLaterExercisesFault(failure) || other.exercise <= failure.exercise) return 0;
    const bool isNext =
        other.exercise == failure.exercise + 1 && other.mistake() != BasicMistake::notStarted;
    return (isNext ? 2 : 0) + (other.mistake() == failure.mistake() ? 1 : 0);
}

// `failure` itself if no other has a claim.
const NextStep& causeOf(const NextStep& failure, const std::vector<NextStep>& failures) {
    const NextStep* cause = &failure;
    int strongest = 0;
    for (const NextStep& other : failures) {
        if (claimOf(other, failure) <= strongest) continue;
        cause = &other;
        strongest = claimOf(other, failure);
    }
    return cause == &failure ? failure : causeOf(*cause, failures);
}

}  // namespace

NextStep nextStep(const Report& report) {
    if (report.status != Status::graded)
        return {NextStep::Kind::refused, report.status, &report.refusal};
    std::vector<NextStep> failures;
    const ExerciseResult* lastDone = nullptr;
    for (const ExerciseResult& exercise : report.exercises) {
        for (const TestResult& test : exercise.tests) {
            if (!test.finding || !exercise.counts(test)) continue;
            failures.push_back({NextStep::Kind::fix, report.status, &*test.finding, &exercise,
                                &test, lastDone, report.reminder});
        }
        if (failures.empty()) lastDone = &exercise;
    }
    if (failures.empty() || (report.maxScore() > 0 && report.score() == report.maxScore()))
        return {.reminder = report.reminder};

    const NextStep* first = &failures.front();
    for (const NextStep& failure : failures) {
        if (failure.exercise == first->exercise && vagueness(failure) < vagueness(*first))
            first = &failure;
    }
    const NextStep& cause = causeOf(*first, failures);
    NextStep step = cause;
    if (&cause == first && step.mistake() == BasicMistake::notStarted) {
        const bool isBegun = anyOf(step.exercise->tests, std::mem_fn(&TestResult::passed));
        step.kind = isBegun ? NextStep::Kind::goOn : NextStep::Kind::begin;
    }
    return step;
}

}  // namespace nqlab
