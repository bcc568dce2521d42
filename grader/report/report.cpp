#include "report/report.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "kit/explain/finding.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

template <class Items, class Points>
int sumOf(const Items& items, Points points) {
    int sum = 0;
    for (const auto& item : items) sum += std::invoke(points, item);
    return sum;
}

// Lower is fixed first: a named mistake says more than plain facts, and those more than a stub.
int vagueness(const TestResult& test) {
    const int hidden = test.hidden ? 3 : 0;
    if (test.mistake == kit::idOf(kit::Mistake::notStarted)) return hidden + 2;
    return hidden + (test.mistake == kit::idOf(kit::Mistake::wrongResult) ? 1 : 0);
}

}  // namespace

std::string statusId(Status status) {
    constexpr std::array<const char*, 5> ids = {"graded", "compile-error", "no-submission",
                                                "rejected", "grader-error"};
    return ids.at(static_cast<std::size_t>(status));
}

bool ExerciseResult::passed() const {
    return std::all_of(tests.begin(), tests.end(), std::mem_fn(&TestResult::passed));
}

int ExerciseResult::testScore() const {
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

Report blankReport(const Lab& lab, Status status, std::string message) {
    Report report{.status = status, .message = std::move(message), .labVersion = lab.version};
    for (const Exercise& exercise : lab.exercises) {
        ExerciseResult& result = report.exercises.emplace_back();
        result.id = exercise.id;
        result.title = exercise.title;
        for (const TestPoints& test : exercise.tests) {
            result.tests.push_back(
                {.name = test.name, .maxScore = test.points, .message = "Not run."});
        }
    }
    return report;
}

bool RootCause::isFreshStart() const {
    return mistake() == kit::idOf(kit::Mistake::notStarted) &&
           std::none_of(exercise->tests.begin(), exercise->tests.end(),
                        std::mem_fn(&TestResult::passed));
}

RootCause rootCause(const Report& report) {
    if (report.status != Status::graded) return {};
    for (const ExerciseResult& exercise : report.exercises) {
        const TestResult* best = nullptr;
        for (const TestResult& test : exercise.tests) {
            if (!test.passed && (best == nullptr || vagueness(test) < vagueness(*best))) {
                best = &test;
            }
        }
        if (best != nullptr) return {&exercise, best};
    }
    return {};
}

Report withoutHiddenDetails(Report report) {
    for (ExerciseResult& exercise : report.exercises) {
        for (TestResult& test : exercise.tests) {
            if (!test.hidden) continue;
            test.message = kit::wrap(
                "This test passes on the boards that you were given, but fails on a further one. "
                "Does your code work out each answer from the board, for any size?");
            test.where = {};
            test.scenario.clear();
        }
    }
    return report;
}

std::string headline(const std::string& message) {
    return replaceAll(trim(std::string_view(message).substr(0, message.find("\n\n"))), "\n", " ");
}

}  // namespace nqlab
