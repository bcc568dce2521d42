#include "engine/score/runner.hpp"

#include <gtest/gtest.h>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/model/kit.hpp"
#include "engine/suites/session.hpp"

namespace nqlab {
namespace {

// The name of the folder that holds the suite's file.
std::string exerciseOf(const testing::TestSuite& suite) {
    const std::vector<std::string> path =
        split(replaceAll(suite.GetTestInfo(0)->file(), "\\", "/"), '/');
    return path.size() < 2 ? "" : path[path.size() - 2];
}

// Of the present run of GoogleTest: one entry for each test.
std::vector<ExerciseResult> collected;

class Collector : public testing::EmptyTestEventListener {
    void OnTestSuiteStart(const testing::TestSuite& suite) override {
        suiteSession.notes = {exerciseOf(suite)};
        collected.push_back({.id = exerciseOf(suite), .tests = {{suite.name(), true}}});
    }

    void OnTestEnd(const testing::TestInfo& info) override {
        TestResult& test = collected.back().tests.back();
        if (!test.passed) return;
        if (info.result()->Skipped()) {
            throw GraderError("a case of the test " + test.name + " was skipped");
        }
        test.scenario = suiteSession.notes.scenario;
        if (info.result()->Passed()) return;
        test.passed = false;
        test.caseName = info.name();
        test.hidden = suiteSession.notes.hidden;
        // A plain EXPECT has no finding of ours.
        test.finding = suiteSession.notes.finding.value_or(
            Finding{.happened = "The test \"" + testTitle(test.name) + "\" fails.",
                    .quoted = std::string(trim(info.result()->GetTestPartResult(0).message()))});
    }
};

std::string filterFor(const std::vector<std::string>& exerciseIds) {
    const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    std::string filter = "nothing";
    for (int i = 0; i < tests.total_test_suite_count(); i++) {
        const testing::TestSuite& suite = *tests.GetTestSuite(i);
        if (among(exerciseIds, exerciseOf(suite))) filter += std::string(":") + suite.name() + ".*";
    }
    return filter;
}

// Runs the tests, and then looks through their runs for undefined behaviour.
std::vector<ExerciseResult> runAndInspect(const std::string& filter) {
    std::vector<ExerciseResult> results = runTests(filter);
    std::set<const Trace*> inspected;
    for (const auto& [exercise, trace] : suiteSession.played) {
        if (!inspected.insert(trace).second) continue;
        const std::string& scenario = trace->scenarioText;
        const auto replay = [&](int places, int junk) {
            return playScenario(
                scenario,
                {.variant = suiteSession.underTest.variant, .junkPlaces = places, .junk = junk});
        };
        const std::optional<Finding> found = kit::explainUndefined(*trace, replay);
        if (!found) continue;
        results.push_back(
            {.id = exercise,
             .tests = {{.name = undefinedBehaviourTest, .finding = found, .scenario = scenario}}});
        break;
    }
    return results;
}

bool passes(const std::string& filter) {
    return allOf(runTests(filter), std::mem_fn(&ExerciseResult::passed));
}

// Most variants run away, so each first plays the failing case briefly. One that passes it gets a
// submission's budgets, lest slow code, such as code that prints a lot, should lose its credit.
bool mends(int variant, const std::vector<std::string>& filters) {
    suiteSession.startOn({.variant = variant, .isBrief = true});
    if (!passes(filters.front())) return false;
    suiteSession.startOn({.variant = variant});
    return allOf(filters, passes);
}

}  // namespace

SuiteResults runRequestedTests(const SuiteRequest& request) {
    int wholeMendsLeft = 6;
    int partMendsLeft = 4;
    const std::string everything = filterFor(request.exerciseIds);
    SuiteResults results;
    suiteSession.work = 0;
    suiteSession.startOn({});
    if (request.variants == 0) results.byVariant[0] = runAndInspect(everything);
    for (int variant = 1; variant <= request.variants; variant++) {
        if (suiteSession.work >= request.work || wholeMendsLeft == 0) break;
        if (!anyOf(request.mustMend, std::bind_front(mends, variant))) continue;
        int& placesLeft = allOf(request.shouldMend, passes) ? wholeMendsLeft : partMendsLeft;
        if (placesLeft == 0 || !allOf(request.mustKeep, passes)) continue;
        placesLeft--;
        results.byVariant[variant] = runAndInspect(everything);
        if (allOf(results.byVariant[variant], std::mem_fn(&ExerciseResult::passed))) break;
    }
    results.workLeft = request.work - suiteSession.work;
    return results;
}

std::vector<ExerciseResult> runTests(const std::string& filter) {
    testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    testing::GTEST_FLAG(filter) = filter;
    // An exception is the grader's fault, and must never count as a failed test.
    testing::GTEST_FLAG(catch_exceptions) = false;
    // On the first run, the collector takes the place of GoogleTest's printer.
    testing::TestEventListeners& listeners = tests.listeners();
    if (testing::TestEventListener* printer = listeners.default_result_printer()) {
        delete listeners.Release(printer);
        listeners.Append(new Collector);
    }
    collected.clear();
    suiteSession.played.clear();
    [[maybe_unused]] const int anyFailed = tests.Run();
    return collected;
}

}  // namespace nqlab
