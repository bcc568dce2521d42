// What an exercise's suite needs: the one header that it includes.
#pragma once

#include "engine/suites/scored_test.hpp"
#include "kit/explain/explain.hpp"
#include "kit/model/cases.hpp"

namespace kit {

// Plays a scenario on the student's code. The trace lasts until the test has ended. The first
// scenario that a test runs is the one to replay if it passes.
const Trace& run(const Scenario& scenario);

// The same, for a test of solve itself, which no stand-in may then replace: see runCase().
const Trace& runOwnSolve(const Scenario& scenario);

// For a case that passes by `trace`, although its first run, `instead`, went wrong. Only a run that
// passes may be replayed as the reason.
void passBy(const Trace& trace, const Trace& instead);

// Fails the running GoogleTest case.
void fail(const Trace& trace, Finding finding, std::string_view expected);

// Fails the running case, and returns true, if the search does not recurse from row to row. It
// shows only on a board of 7 or more. Give the size of the case: under CTest, code that keeps its
// size in a static variable would be upset by another.
bool failsForNoRecursion(int size);

// The same, and also if it does not go back by returning from its calls.
bool failsForItsDesign(int size);

// The rest is for the macros below.

// Runs the body of one case, and charges each bug once. numQueens, removeQueen and solve each have
// a test of their own, but every search needs them. So a case that fails is tried again with a
// right stand-in for any that is broken, and the better result counts. A whole puzzle still has to
// work with the student's own.
void runCase(void (*body)(const Scenario&), const Scenario& given);

// The hidden cases of a SCORED_TEST, and of a SEEDED_TEST.
Cases familyCases(Family family, std::uint64_t seed);
Cases seededCases(std::string_view testName, Cases (*makeCases)(Dice&), std::uint64_t seed);

// Makes a family's hidden cases. Null unless reference/ was built in.
inline Cases (*hiddenFamilies)(Family, std::uint64_t seed) = nullptr;

}  // namespace kit

// Declares a test that exercise.json gives points to. Its body is run with each case as `given`,
// and it earns its points when all of them pass.
#define SCORED_TEST(Name, family, publicCases) \
    KIT_TEST(Name, publicCases, kit::familyCases(kit::Family::family, seed))

// The same, with hidden cases that `hiddenCases(dice)` makes. The instructor's seed sets the dice.
#define SEEDED_TEST(Name, publicCases, hiddenCases) \
    KIT_TEST(Name, publicCases, kit::seededCases(#Name, hiddenCases, seed))

#define KIT_TEST(Name, publicCases, casesOfSeed)                                                 \
    static void Name(const kit::Scenario& given);                                                \
    [[maybe_unused]] static const bool Name##Declared = nqlab::declareTest(                      \
        {#Name, __FILE__, __LINE__, publicCases, [](std::uint64_t seed) { return casesOfSeed; }, \
         [](const kit::Scenario& given) { kit::runCase(Name, given); }});                        \
    static void Name(const kit::Scenario& given)
