#include "engine/suites/scored_test.hpp"

#include <gtest/gtest.h>

#include "engine/suites/session.hpp"

namespace nqlab {
namespace {

std::vector<DeclaredTest>& declaredTests() {
    static std::vector<DeclaredTest> tests;
    return tests;
}

class ScoredCase : public testing::Test {
public:
    ScoredCase(TestCase testCase, bool skipAfterFailure)
        : testCase(std::move(testCase)), skipAfterFailure(skipAfterFailure) {}

    void TestBody() override {
        const testing::TestSuite* suite = testing::UnitTest::GetInstance()->current_test_suite();
        if (skipAfterFailure && suite->failed_test_count() > 0) GTEST_SKIP();
        suiteSession.notes.hidden = testCase.hidden;
        testCase.body();
    }

private:
    TestCase testCase;
    bool skipAfterFailure;
};

}  // namespace

void declareTest(DeclaredTest test) {
    declaredTests().push_back(std::move(test));
}

void registerTests(const SuiteOptions& options) {
    for (const DeclaredTest& test : declaredTests()) {
        std::map<std::string, int> timesUsed;
        for (TestCase& testCase : test.cases(options.hiddenSeed)) {
            std::string name = testCase.name;
            if (const int use = ++timesUsed[name]; use > 1) name += "_" + std::to_string(use);
            testing::RegisterTest(
                test.name, name.c_str(), nullptr, nullptr, test.file, test.line,
                [testCase = std::move(testCase), skip = options.stopAtFirstFailure] {
                    return new ScoredCase(testCase, skip);
                });
        }
    }
}

Dice diceFor(std::string_view testName, std::uint64_t seed) {
    for (const char letter : testName) seed = 31 * seed + static_cast<unsigned char>(letter);
    return Dice(seed);
}

}  // namespace nqlab
