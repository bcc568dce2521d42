// What an exercise's suite needs: the one header that it includes.
#pragma once

#include <string>
#include <string_view>

#include "kit/explain/ending.hpp"
#include "kit/explain/picture.hpp"
#include "kit/explain/search.hpp"
#include "kit/model/board.hpp"
#include "kit/model/cases.hpp"

namespace kit {

// Plays a scenario on the student's code. The trace lasts as long as the program. CTest's runner
// and nqlab's each define this.
const Trace& run(const Scenario& scenario);

// Fails the running GoogleTest case.
void fail(const Trace& trace, const Finding& finding, std::string_view expected);

// Tells `nqlab run --test` which scenario shows the running case.
void nameScenario(const Scenario& scenario);

struct ScoredTest {
    const char* name;
    Family family;
    Cases (*publicCases)();
    void (*body)(const Scenario&);
    const char* file;
    int line;
};
bool declare(const ScoredTest& test);

struct SuiteOptions {
    std::function<Cases(Family)> hiddenCases = {};

    // A scored test is lost with its first failed case, so the rest can be skipped.
    bool stopAtFirstFailure = false;
};

// Makes one GoogleTest case of each declared test and each of its cases.
void registerCases(const SuiteOptions& options);

}  // namespace kit

// Declares a test that exercise.json gives points to. Its body is run with each case as `given`,
// and it earns its points when all of them pass.
#define SCORED_TEST(Name, family, publicCases)                                             \
    static void Name(const kit::Scenario& given);                                          \
    [[maybe_unused]] static const bool Name##Declared =                                    \
        kit::declare({#Name, kit::Family::family, publicCases, Name, __FILE__, __LINE__}); \
    static void Name(const kit::Scenario& given)
