#include "engine/suites/scored_test.hpp"

#include <gtest/gtest.h>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/model/kit.hpp"
#include "engine/suites/session.hpp"

namespace nqlab {
namespace {

std::vector<ScoredTest>& declaredTests() {
    static std::vector<ScoredTest> tests;
    return tests;
}

bool stopsAtFirstFailure = false;

struct ScoredCase : testing::Test {
    ScoredCase(void (*body)(const kit::Scenario&), const kit::Case& given)
        : body(body), given(given) {}

    void TestBody() override {
        if (stopsAtFirstFailure && testing::UnitTest::GetInstance()->current_test_suite()->Failed())
            GTEST_SKIP();
        suiteSession.notes.hidden = given.hidden;
        body(given.scenario);
    }

    void (*body)(const kit::Scenario&);
    const kit::Case& given;
};

// Runs the tests of one suite in a test.cpp, each as a scenario, until one fails.
void runFileSuite(const kit::Scenario& first) {
    kit::Scenario scenario = first;
    TestNotes& notes = suiteSession.notes;
    for (int count = 1; scenario.test.index < count; scenario.test.index++) {
        const Trace& trace = suiteSession.playOnce(scenario, suiteSession.underTest);
        if (!notes.hidden) suiteSession.played.emplace_back(notes.exercise, &trace);
        if (notes.scenario.empty()) notes.scenario = trace.scenarioText;
        if (const kit::MaybeFinding finding = kit::explainTest(trace))
            return suiteSession.fail(trace, *finding);
        count = trace.test.count;
        if (count == 0) {
            throw GraderError("exercises/" + first.test.exercise + "/exercise.json: \"points." +
                              first.test.suite +
                              "\" is not a suite in test.cpp, as it was last built");
        }
    }
}

}  // namespace

bool declareTest(const ScoredTest& test) {
    declaredTests().push_back(test);
    return true;
}

void registerTests(const SuiteOptions& options) {
    stopsAtFirstFailure = options.stopAtFirstFailure;
    for (const ScoredTest& test : declaredTests()) {
        kit::Cases cases = test.publicCases();
        if (options.hiddenSeed) {
            for (const kit::Case& each : test.hiddenCases(*options.hiddenSeed))
                cases.push_back({each.scenario, true});
        }
        std::map<std::string, int> timesUsed;
        for (const kit::Case& each : cases) {
            // Such as "8x8", "8x8_2" or "hidden_9x9".
            const std::string size = std::to_string(each.scenario.size);
            std::string name = (each.hidden ? "hidden_" : "") + join({size, size}, "x");
            if (const int use = ++timesUsed[name]; use > 1) name += "_" + std::to_string(use);
            testing::RegisterTest(test.name, name.c_str(), nullptr, nullptr, test.file, test.line,
                                  [&test, each] { return new ScoredCase(test.body, each); });
        }
    }
    for (const kit::Case& each : options.fileSuites) {
        const kit::FileTest& test = each.scenario.test;
        testing::RegisterTest(test.suite.c_str(), each.hidden ? "hidden" : "public", nullptr,
                              nullptr, (test.exercise + "/test.cpp").c_str(), 1,
                              [each] { return new ScoredCase(runFileSuite, each); });
    }
}

}  // namespace nqlab
