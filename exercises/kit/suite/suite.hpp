// What an exercise's suite needs: the one header that it includes.
#pragma once

#include <string>
#include <string_view>

#include "kit/explain/ending.hpp"
#include "kit/explain/search.hpp"
#include "kit/model/board.hpp"
#include "kit/model/cases.hpp"

namespace kit {

// Plays a scenario on the student's code. The trace lasts until the test has ended. The first
// scenario that a test runs is the one to replay if it passes.
const Trace& run(const Scenario& scenario);

// The same, for a test of solve itself, which no stand-in may then replace: see stand_ins.hpp.
const Trace& runOwnSolve(const Scenario& scenario);

// As run(), for a scenario that only tells the test how to go on, and is not to be replayed.
const Trace& peek(const Scenario& scenario);

// For a case that passes by `trace`, although its first run, `instead`, went wrong. Only a run that
// passes may be replayed as the reason.
void passBy(const Trace& trace, const Trace& instead);

// Fails the running GoogleTest case.
void fail(const Trace& trace, const Finding& finding, std::string_view expected);

// Fails the running case, and returns true, if the search does not recurse from row to row. It
// shows only on a board of 7 or more. Give the size of the case: under CTest, code that keeps its
// size in a static variable would be upset by another.
bool failsForNoRecursion(int size);

// The same, and also if it does not go back by returning from its calls.
bool failsForItsDesign(int size);

// What the macros below record of a test.
struct ScoredTest {
    const char* name = "";
    Family family = Family::none;
    Cases (*publicCases)() = nullptr;
    void (*body)(const Scenario&) = nullptr;
    const char* file = "";
    int line = 0;
    Cases (*hiddenCases)(Dice&) = nullptr;
};
bool declare(const ScoredTest& test);

// Gives a family's hidden cases. Null unless reference/ was built in.
inline Cases (*familyCases)(Family, std::uint64_t seed) = nullptr;

}  // namespace kit

// Declares a test that exercise.json gives points to. Its body is run with each case as `given`,
// and it earns its points when all of them pass.
#define SCORED_TEST(Name, family, publicCases) KIT_TEST(Name, family, publicCases, nullptr)

// The same, with hidden cases that `hiddenCases(dice)` makes. The instructor's seed sets the dice.
#define SEEDED_TEST(Name, publicCases, hiddenCases) KIT_TEST(Name, none, publicCases, hiddenCases)

#define KIT_TEST(Name, family, publicCases, hiddenCases)                                   \
    static void Name(const kit::Scenario& given);                                          \
    [[maybe_unused]] static const bool Name##Declared = kit::declare(                      \
        {#Name, kit::Family::family, publicCases, Name, __FILE__, __LINE__, hiddenCases}); \
    static void Name(const kit::Scenario& given)
