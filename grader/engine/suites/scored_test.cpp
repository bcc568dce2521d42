#include "engine/suites/scored_test.hpp"

#include <gtest/gtest.h>

#include "engine/base/text.hpp"
#include "engine/suites/session.hpp"

namespace nqlab {
namespace {

std::vector<ScoredTest>& declaredTests() {
    static std::vector<ScoredTest> tests;
    return tests;
}

bool stopsAtFirstFailure = false;

struct ScoredCase : testing::Test {
    ScoredCase(const ScoredTest& test, const kit::Case& given) : test(test), given(given) {}

    void TestBody() override {
        if (stopsAtFirstFailure && testing::UnitTest::GetInstance()->current_test_suite()->Failed())
            GTEST_SKIP();
        suiteSession.notes.hidden = given.hidden;
        test.body(given.scenario);
    }

    const ScoredTest& test;
    const kit::Case& given;
};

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
                                  [&test, each] { return new ScoredCase(test, each); });
        }
    }
}

}  // namespace nqlab
