#include "engine/score/report.hpp"

#include <fmt/format.h>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

template <class Items, class Points>
int sumOf(const Items& items, Points points) {
    int sum = 0;
    for (const auto& item : items) sum += std::invoke(points, item);
    return sum;
}

// Undefined behaviour is charged once. Other tests may fail because of it, so the points that they
// lose count toward its cost. The rest is taken from the exercise that met it, or from the nearest
// one before that which has enough. To try an added exercise must never cost the puzzle a point.
void chargeUndefinedBehaviour(Report& report, const std::string& metIn, TestResult failure) {
    int cost = undefinedBehaviourCost;
    for (const TestResult* test : report.tests()) {
        if (test->finding && test->mistake() != BasicMistake::notStarted) cost -= test->maxScore;
    }
    ExerciseResult* payer = &report.exercises.front();
    for (ExerciseResult& exercise : report.exercises) {
        if (exercise.score() >= std::min(std::max(cost, 1), payer->score()) ||
            exerciseNumber(exercise.id) > lastCoreExercise)
            payer = &exercise;
        if (exercise.id == metIn) break;
    }
    failure.penalty = std::clamp(cost, 0, payer->score());
    payer->tests.push_back(std::move(failure));
}

}  // namespace

std::string statusId(Status status) {
    constexpr std::array ids = {"graded", "compile-error", "no-submission", "rejected",
                                "grader-error"};
    return ids.at(static_cast<std::size_t>(status));
}

std::string TestResult::message() const {
    if (!finding) return passed ? "" : "Not run.";
    FindingView view = viewOf(*finding);
    if (canBeWatched())
        view.add(Paragraph::Kind::command,
                 Style().command("run", "--test \"" + testTitle(name) + "\""), "Watch it");
    return toText(view);
}

bool ExerciseResult::counts(const TestResult& test) const {
    return test.maxScore > 0 || maxScore() == 0 || test.isUndefinedBehaviour();
}

bool ExerciseResult::passed() const {
    return allOf(tests, [this](const TestResult& test) { return test.passed || !counts(test); });
}

int ExerciseResult::score() const {
    return sumOf(tests, &TestResult::score);
}

int ExerciseResult::maxScore() const {
    return sumOf(tests, &TestResult::maxScore);
}

int Report::score() const {
    return sumOf(exercises, &ExerciseResult::score);
}

int Report::maxScore() const {
    return sumOf(exercises, &ExerciseResult::maxScore);
}

int Report::maxMark() const {
    return sumOf(exercises, [](const ExerciseResult& exercise) {
        return exercise.isExtraCredit ? 0 : exercise.maxScore();
    });
}

std::vector<const TestResult*> Report::tests() const {
    std::vector<const TestResult*> all;
    for (const ExerciseResult& exercise : exercises) {
        for (const TestResult& test : exercise.tests) all.push_back(&test);
    }
    return all;
}

const TestResult* Report::testNamed(const std::string& name) const {
    for (const TestResult* test : tests()) {
        if (lowerCase(test->name) == lowerCase(withoutBlanks(name))) return test;
    }
    return nullptr;
}

int MendedCopy::score() const {
    return sumOf(exerciseScores, std::identity());
}

int SlipCredit::earned() const {
    return std::max(score, repairedScore - edits * costPerEdit);
}

std::string SlipCredit::reason(const std::string& lead) const {
    if (earned() == score) return "";
    return fmt::format("{} {}, not {}: with {} your code earns {}, and each edit costs {}.", lead,
                       earned(), score, counted(static_cast<std::size_t>(edits), "small edit"),
                       repairedScore, costPerEdit);
}

SlipCredit bestCredit(int score, const std::vector<MendedCopy>& copies, int costPerEdit) {
    SlipCredit best{.score = score};
    for (const MendedCopy& copy : copies) {
        const SlipCredit credit{score, copy.score(), copy.edits, costPerEdit};
        if (credit.earned() > best.earned()) best = credit;
    }
    return best;
}

SlipCredit Report::slipCredit() const {
    if (!slip || !slipCost) return {.score = score()};
    return bestCredit(score(), slip->forgiven, *slipCost);
}

std::vector<std::string> Report::remarks() const {
    std::vector<std::string> all;
    if (earned() != score()) all.push_back(slipCredit().reason());
    if (maxMark() != maxScore()) {
        all.push_back(
            fmt::format("Full marks need {} of these points. The other {} are extra credit.",
                        maxMark(), maxScore() - maxMark()));
    }
    all.insert(all.end(), notes.begin(), notes.end());
    return all;
}

void Report::refuse(const Refusal& reason) {
    status = reason.status;
    refusal = {
        .mistake = "", .happened = reason.happened, .place = reason.place, .quoted = reason.quoted};
}

std::string Report::message() const {
    return refusal.quoted.empty() ? refusal.happened : describe(refusal);
}

Report blankReport(const Lab& lab) {
    Report report{.labVersion = lab.version, .slipCost = lab.slipCost};
    for (const Exercise& exercise : lab.exercises) {
        ExerciseResult& result = report.exercises.emplace_back(
            ExerciseResult{exercise.id, exercise.title, {}, exercise.isExtraCredit});
        for (const TestPoints& test : exercise.tests) {
            result.tests.push_back({.name = test.name, .maxScore = test.points});
        }
    }
    return report;
}

void takeResults(Report& report, const std::vector<ExerciseResult>& results) {
    const auto mismatch = [](const std::string& id, const std::string& test, const char* problem) {
        return GraderError(
            fmt::format("exercises/{}/exercise.json: \"points.{}\" {}", id, test, problem));
    };
    // By test: its exercise, and its result.
    std::map<std::string, std::pair<std::string, const TestResult*>> unclaimed;
    for (const ExerciseResult& exercise : results) {
        for (const TestResult& test : exercise.tests)
            unclaimed.insert({test.name, {exercise.id, &test}});
    }
    const auto undefined = unclaimed.extract(undefinedBehaviourTest);
    std::vector<ExerciseResult> exercises = report.exercises;  // a mismatch leaves the report blank
    for (ExerciseResult& exercise : exercises) {
        for (TestResult& test : exercise.tests) {
            const auto found = unclaimed.extract(test.name);
            if (found.empty()) {
                throw mismatch(exercise.id, test.name,
                               "is not a test in suite.cpp, as it was last built");
            }
            const int points = test.maxScore;
            test = *found.mapped().second;
            test.maxScore = points;
        }
    }
    if (!unclaimed.empty()) {
        const auto& [name, owner] = *unclaimed.begin();
        throw mismatch(owner.first, name, "is missing, but suite.cpp has that test");
    }
    report.exercises = std::move(exercises);
    if (undefined)
        chargeUndefinedBehaviour(report, undefined.mapped().first, *undefined.mapped().second);
}

Report withoutHiddenDetails(Report report) {
    for (ExerciseResult& exercise : report.exercises) {
        for (TestResult& test : exercise.tests) {
            if (!test.hidden) continue;
            test.finding = {test.mistake(),
                            "This test passes on the cases that you were given, but fails on a "
                            "further one. Does your code work out each answer, for an input of any "
                            "size?"};
            test.scenario.clear();
        }
    }
    return report;
}

}  // namespace nqlab
