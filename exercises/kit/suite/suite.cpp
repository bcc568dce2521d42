#include "kit/suite/suite.hpp"

#include <gtest/gtest.h>

#include <map>
#include <stdexcept>
#include <utility>

#include "core/suites/session.hpp"

namespace kit {
namespace {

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
        nqlab::testNotes.hidden = testCase.hidden;
        test.body(testCase.scenario);
    }

private:
    ScoredTest test;
    Case testCase;
    bool skipAfterFailure;
};

Cases hiddenCasesOf(const ScoredTest& test, std::uint64_t seed) {
    if (familyCases == nullptr) {
        throw std::runtime_error("the lab has reference/, but nqlab was built without it; rebuild");
    }
    if (test.hiddenCases == nullptr) {
        static std::map<Family, Cases> made;
        if (!made.contains(test.family)) made[test.family] = familyCases(test.family, seed);
        return made[test.family];
    }
    for (const char letter : std::string_view(test.name))
        seed = 31 * seed + static_cast<unsigned char>(letter);
    Dice dice(seed);
    Cases cases = test.hiddenCases(dice);
    for (Case& hidden : cases) hidden.hidden = true;
    return cases;
}

// Then a queen that stays is no fault of the line that added her.
bool removesNothing(const Trace& trace) {
    const Case roomy = roomyCases().front();
    const Scenario removal{Action::removeQueens, 8, Script::everythingOK, roomy.scenario.boards};
    return countEvents(trace, EventKind::remove) == 0 && run(removal).ending == Ending::returned &&
           countEvents(run(removal), EventKind::remove) == 0;
}

}  // namespace

bool declare(const ScoredTest& test) {
    declaredTests().push_back(test);
    return true;
}

const Trace& run(const Scenario& scenario) {
    static std::map<std::string, Trace> traces;
    static unsigned subject = 0;
    if (std::exchange(subject, nqlab::subjectsSoFar) != subject) traces.clear();
    const std::string text = encode(scenario);
    // A test that passes is shown by the first scenario that it plays.
    if (nqlab::testNotes.scenario.empty()) nqlab::testNotes.scenario = text;
    const auto [entry, isNew] = traces.try_emplace(text);
    Trace& trace = entry->second;
    if (!isNew) return trace;
    trace = {nqlab::playScenario(text), scenario};
    nqlab::workOnVariants += trace.work;
    return trace;
}

void fail(const Trace& trace, const Finding& finding, std::string_view expected) {
    Finding& noted = nqlab::testNotes.finding.emplace(inScenario(finding, trace.scenario));
    noted.expected = expected;
    if (noted.mistake == Mistake::noUndo && trace.locateFunction && removesNothing(trace)) {
        noted.place = placeOfFunction(trace, Function::removeQueen);
    }
    nqlab::testNotes.scenario = encode(trace.scenario);
    const testing::TestInfo* test = testing::UnitTest::GetInstance()->current_test_info();
    ADD_FAILURE_AT(test->file(), test->line()) << "\n[" << noted.mistake << "]\n"
                                               << nqlab::describe(noted) << "\n";
}

}  // namespace kit

void nqlab::registerTests(const SuiteOptions& options) {
    using namespace kit;
    for (const ScoredTest& test : declaredTests()) {
        Cases cases = test.publicCases();
        if (options.hiddenSeed) {
            const Cases hidden = hiddenCasesOf(test, *options.hiddenSeed);
            cases.insert(cases.end(), hidden.begin(), hidden.end());
        }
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
