#include "engine/score/runner.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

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

class Collector : public testing::EmptyTestEventListener {
public:
    std::vector<ExerciseResult> results;
    // What the tests have played for their public cases, each with its exercise.
    std::vector<std::pair<std::string, const Trace*>> played;

private:
    void OnTestSuiteEnd(const testing::TestSuite& suite) override {
        for (const Trace* trace : suiteSession.notes.played)
            played.emplace_back(exerciseOf(suite), trace);
    }

    void OnTestSuiteStart(const testing::TestSuite& suite) override {
        suiteSession.notes = {};
        results.push_back({.id = exerciseOf(suite), .tests = {{suite.name(), true}}});
    }

    void OnTestEnd(const testing::TestInfo& info) override {
        TestResult& test = results.back().tests.back();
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
        if (std::count(exerciseIds.begin(), exerciseIds.end(), exerciseOf(suite)) > 0) {
            filter.append(":").append(suite.name()).append(".*");
        }
    }
    return filter;
}

std::unique_ptr<Collector> collect(const std::string& filter) {
    testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    testing::GTEST_FLAG(filter) = filter;
    // An exception is the grader's fault, and must never count as a failed test.
    testing::GTEST_FLAG(catch_exceptions) = false;

    testing::TestEventListeners& listeners = tests.listeners();
    delete listeners.Release(listeners.default_result_printer());
    auto* collector = new Collector;
    listeners.Append(collector);
    [[maybe_unused]] const int anyFailed = tests.Run();
    listeners.Release(collector);
    return std::unique_ptr<Collector>(collector);
}

// Runs the tests, and then looks through their runs for undefined behaviour.
std::vector<ExerciseResult> runAndInspect(const std::string& filter) {
    const std::unique_ptr<Collector> collector = collect(filter);
    std::set<const Trace*> inspected;
    for (const auto& [exercise, trace] : collector->played) {
        if (!inspected.insert(trace).second) continue;
        const std::string& scenario = trace->scenarioText;
        const std::optional<Finding> found = kit::explainUndefined(*trace, [&](int places,
                                                                               int junk) {
            return playScenario(
                scenario, {.variant = suiteSession.variant(), .junkPlaces = places, .junk = junk});
        });
        if (!found) continue;
        collector->results.push_back(
            {.id = exercise,
             .tests = {{.name = undefinedBehaviourTest, .finding = found, .scenario = scenario}}});
        break;
    }
    return std::move(collector->results);
}

bool allPass(const std::vector<ExerciseResult>& results) {
    return std::all_of(results.begin(), results.end(), std::mem_fn(&ExerciseResult::passed));
}

bool passesEach(const std::vector<std::string>& filters) {
    return std::all_of(filters.begin(), filters.end(),
                       [](const std::string& filter) { return allPass(runTests(filter)); });
}

// Most variants run away, so each first plays the failing case briefly. One that passes it gets a
// submission's budgets, lest slow code, such as code that prints a lot, should lose its credit.
bool mends(int variant, const std::vector<std::string>& filters) {
    suiteSession.startOn({.variant = variant, .isBrief = true});
    if (!allPass(runTests(filters.front()))) return false;
    suiteSession.startOn({.variant = variant});
    return passesEach(filters);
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
        if (std::none_of(request.mustMend.begin(), request.mustMend.end(),
                         std::bind_front(mends, variant)))
            continue;
        int& placesLeft = passesEach(request.shouldMend) ? wholeMendsLeft : partMendsLeft;
        if (placesLeft == 0 || !passesEach(request.mustKeep)) continue;
        placesLeft--;
        results.byVariant[variant] = runAndInspect(everything);
        if (allPass(results.byVariant[variant])) break;
    }
    results.workLeft = request.work - suiteSession.work;
    return results;
}

std::vector<ExerciseResult> runTests(const std::string& filter) {
    return std::move(collect(filter)->results);
}

}  // namespace nqlab
