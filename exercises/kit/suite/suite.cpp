#include "kit/suite/suite.hpp"

#include <gtest/gtest.h>

#include <map>

namespace kit {
namespace {

bool caseIsHidden = false;

std::vector<ScoredTest>& declaredTests() {
    static std::vector<ScoredTest> tests;
    return tests;
}

class ScoredCase : public testing::Test {
public:
    ScoredCase(const ScoredTest& test, Case testCase, bool skipAfterFailure)
        : test(test), testCase(std::move(testCase)), skipAfterFailure(skipAfterFailure) {}

    void TestBody() override {
        const testing::TestSuite* suite = testing::UnitTest::GetInstance()->current_test_suite();
        if (skipAfterFailure && suite->failed_test_count() > 0) GTEST_SKIP();
        caseIsHidden = testCase.hidden;
        if (testCase.hidden) RecordProperty("hidden", "true");
        test.body(testCase.scenario);
    }

private:
    ScoredTest test;
    Case testCase;
    bool skipAfterFailure;
};

}  // namespace

bool declare(const ScoredTest& test) {
    declaredTests().push_back(test);
    return true;
}

void registerCases(const SuiteOptions& options) {
    std::map<Family, Cases> hidden;
    for (const ScoredTest& test : declaredTests()) {
        if (options.hiddenCases && !hidden.contains(test.family)) {
            hidden[test.family] = options.hiddenCases(test.family);
        }
        Cases cases = test.publicCases();
        cases.insert(cases.end(), hidden[test.family].begin(), hidden[test.family].end());
        std::map<std::string, int> uses;
        for (Case& testCase : cases) {
            std::string name = caseName(testCase);
            if (const int use = ++uses[name]; use > 1) name += "_" + std::to_string(use);
            testing::RegisterTest(test.name, name.c_str(), nullptr, nullptr, test.file, test.line,
                                  [test, testCase = std::move(testCase),
                                   skip = options.stopAtFirstFailure]() -> ScoredCase* {
                                      return new ScoredCase(test, testCase, skip);
                                  });
        }
    }
}

void nameScenario(const Scenario& scenario) {
    testing::Test::RecordProperty("scenario", encode(scenario));
}

void fail(const Trace& trace, const Finding& finding, std::string_view expected) {
    const testing::TestInfo* test = testing::UnitTest::GetInstance()->current_test_info();
    std::string message = describe(finding, trace.scenario, expected);
    if (!caseIsHidden) {
        message.append("\n")
            .append(watchLabel)
            .append("./nqlab run --test ")
            .append(test->test_suite_name());
    }
    nameScenario(trace.scenario);
    testing::Test::RecordProperty("mistake", idOf(finding.mistake));
    testing::Test::RecordProperty("explanation", message);
    testing::Test::RecordProperty("moment", std::to_string(finding.moment));
    testing::Test::RecordProperty("student_file", finding.place.file);
    testing::Test::RecordProperty("student_line", std::to_string(finding.place.line));
    ADD_FAILURE_AT(test->file(), test->line()) << "\n[" << idOf(finding.mistake) << "]\n"
                                               << message << "\n";
}

}  // namespace kit
