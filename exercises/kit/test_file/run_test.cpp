// Has GoogleTest run one test of an exercise's test.cpp, and reports how it went.
#include <gtest/gtest.h>

#include "kit/test_file/link.hpp"

namespace kit {
namespace {

// A suite with parameters is called Prefix/Suite, one with types Suite/0, and it may be both.
std::string nameInFile(const testing::TestSuite& suite) {
    std::string name = suite.name();
    if (suite.type_param() != nullptr) name.erase(name.rfind('/'));
    return name.substr(name.rfind('/') + 1);
}

// The full names of a suite's tests.
std::vector<std::string> testsOf(const std::string& suiteName) {
    const testing::UnitTest& all = *testing::UnitTest::GetInstance();
    std::vector<std::string> names;
    for (int i = 0; i < all.total_test_suite_count(); i++) {
        const testing::TestSuite& suite = *all.GetTestSuite(i);
        for (int j = 0; j < suite.total_test_count() && nameInFile(suite) == suiteName; j++) {
            const std::string name = suite.GetTestInfo(j)->name();
            if (!name.starts_with("DISABLED_")) names.push_back(suite.name() + ("." + name));
        }
    }
    return names;
}

std::string fileAndLine(const char* file, int line) {
    return std::string(file == nullptr ? "" : file) + ":" + std::to_string(line);
}

// It takes the place of GoogleTest's printer, and ends the run at the first check that fails.
struct Judge : testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& test) override {
        const char* const parameter = test.value_param();
        setText(testLink->recorder.test().title,
                test.test_suite_name() + ("." + std::string(test.name())) + " at " +
                    fileAndLine(test.file(), test.line()) +
                    (parameter == nullptr ? "" : ", with " + std::string(parameter)));
    }

    void OnTestPartResult(const testing::TestPartResult& part) override {
        if (part.passed()) return;
        testLink->recorder.end(Ending::failedCheck,
                               fileAndLine(part.file_name(), part.line_number()) +
                                   (part.skipped() ? ": Skipped\n" : ": Failure\n") +
                                   part.message());
    }

    void OnTestEnd(const testing::TestInfo& test) override { hasPassed = test.result()->Passed(); }

    bool hasPassed = false;
};

// A suite with no such test passes here, and the caller sees that from the count.
bool runOne(const FileTest& chosen) {
    testing::InitGoogleTest();
    const std::vector<std::string> names = testsOf(chosen.suite);
    testLink->recorder.test().count = static_cast<std::int32_t>(names.size());
    if (chosen.index >= std::ssize(names)) return true;

    testing::GTEST_FLAG(filter) = names[static_cast<std::size_t>(chosen.index)];
    testing::GTEST_FLAG(random_seed) = chosen.seed;
    testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
    delete listeners.Release(listeners.default_result_printer());
    auto* const judge = new Judge;
    listeners.Append(judge);
    return RUN_ALL_TESTS() == 0 && judge->hasPassed;
}

}  // namespace
}  // namespace kit

void nqlabRunTest(const kit::TestLink& link) {
    using namespace kit;
    // The student's code could find this function, but to call it is to fail.
    static bool hasBeenCalled = false;
    if (std::exchange(hasBeenCalled, true)) std::abort();

    testLink = &link;
    link.interceptor = &overrides();
    link.recorder.test().isTestsTurn = 1;
    // Then an exception ends the run while the line that threw it is still on the stack.
    testing::GTEST_FLAG(catch_exceptions) = false;
    const bool passes = link.test.suite.empty() ? RUN_ALL_TESTS() == 0 : runOne(link.test);
    if (!passes) link.recorder.end(Ending::failedCheck, "");
    testLink = nullptr;
}
