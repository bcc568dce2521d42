#include <gtest/gtest.h>

#include "engine/model/lab_names.hpp"
#include "engine/model/trace_queries.hpp"
#include "fake_student.hpp"

namespace {

using namespace kit;

// "+12" and "-12": a queen comes to and leaves (1, 2). "#12": a wall. "?12": a request to remove.
// "y", "n": an answer. "=4": a count or a result. What the test itself supplied is in brackets.
std::string story(const Trace& trace) {
    std::string text;
    for (const Event& event : trace.events) {
        const std::string at = std::to_string(event.square.row) + std::to_string(event.square.col);
        std::string word;
        if (event.kind == EventKind::add) word = "+" + at;
        if (event.kind == EventKind::remove) word = "-" + at;
        if (event.kind == EventKind::paint) word = "#" + at;
        if (event.kind == EventKind::request) word = "?" + at;
        if (event.kind == EventKind::answer) word = event.value != 0 ? "y" : "n";
        if (event.kind == EventKind::count || event.kind == EventKind::result)
            word = "=" + std::to_string(event.value);
        if (word.empty()) continue;
        text += (text.empty() ? "" : " ") + (event.scripted != 0 ? "[" + word + "]" : word);
    }
    return text;
}

TEST(Driver, PlaysEachActionAndScript) {
    const std::pair<Scenario, const char*> plays[] = {
        {{.action = Action::countQueens, .size = 3, .boards = {{0, 2}}}, "=3 +00 +12 =3"},
        {{.action = Action::removeQueens, .size = 3, .boards = {{0, 2}}},
         "+00 +12 ?12 -12 ?00 -00"},
        {{.action = Action::askSquares, .size = 3, .boards = {{0}, {2}}},
         "+00 n n y -00 +02 y n n"},
        {solveWith(Script::own, 2), "y +00 n n -00 y +01 n n -01 =0"},
        {solveWith(Script::everythingOK, 2), "[y] +00 [y] +10 =1"},
        {solveWith(Script::deadEnd, 2), "[y] +00 [n] [n] -00 [n] =0"},
        {solveWith(Script::paths, 2, {{1, 1}}), "[n] [y] +01 [n] [y] +11 =1"},
        // Neither the student's yes nor the script's is overruled.
        {solveWith(Script::steered, 2, {{1}}), "y +00 [n] [n] -00 y +01 [n] [n] -01 =0"},
        {{.action = Action::askSquares, .size = 2, .boards = {{}}, .walls = {{1, 0}}}, "[#10] y y"},
        {{.size = 2, .queens = {{1, 1}}}, "[+11] y +00 n n -00 y +01 n n -01 =0"},
        {callWith("numQueens", Script::own, 5), "=5"},
        {callWith("notWritten", Script::own, 5), ""}};
    for (const auto& [scenario, expected] : plays) EXPECT_EQ(story(fake::play(scenario)), expected);
}

TEST(Driver, SteeringLeadsOnPastAWrongNo) {
    const Trace trace =
        fake::play(solveWith(Script::steered, 2, {{1}}), {fake::Habit::needsHerQueen});
    EXPECT_EQ(story(trace), "n n +01 [n] [n] -01 =0");
}

TEST(Driver, CanPassOverSolve) {
    const fake::Habits denies = {fake::Habit::deniesSuccess};
    EXPECT_EQ(resultOf(fake::play({.action = Action::solve, .size = 1}, denies)), 0);
    EXPECT_EQ(resultOf(fake::play({.action = Action::placeFirstRow, .size = 1}, denies)), 1);
}

TEST(Driver, AWarmUpRunsSolveAndLeavesNothingBehind) {
    Scenario scenario{.action = Action::askSquares,
                      .size = 2,
                      .script = Script::own,
                      .boards = {{}},
                      .warmUp = true,
                      .walls = {{1, 1}}};
    EXPECT_EQ(story(fake::play(scenario, {fake::Habit::notRecursive})), "[#11] y y");
    EXPECT_EQ(fake::play(scenario, {fake::Habit::loops}).ending, Ending::tooManySteps);
    scenario.warmUp = false;
    EXPECT_EQ(fake::play(scenario, {fake::Habit::loops}).ending, Ending::returned);
}

TEST(Driver, AScenarioSurvivesEncoding) {
    const Scenario sent{Action::callFunction, 5,      Script::steered, {{}, {4, 1}}, true, {{1, 2}},
                        {{3, 0}, {4, 4}},     "count"};
    const auto fields = [](const Scenario& s) {
        return std::tuple(s.action, s.size, s.script, s.boards, s.warmUp, s.walls, s.queens,
                          s.function);
    };
    EXPECT_TRUE(fields(decodeScenario(encode(sent))) == fields(sent));
    EXPECT_EQ(nqlab::limitsOf(encode(sent)).events, 10'000 + (40 + 8 * 5) * 5 * 2U);
    for (const std::string& bad :
         {std::string("4 100"), encode({.size = 0}), encode({.size = largestBoard + 1}),
          encode({.size = 2, .boards = {{2}}}), encode({.size = 2, .walls = {{-1, 0}}})}) {
        EXPECT_THROW(decodeScenario(bad), std::invalid_argument) << bad;
    }
}

}  // namespace
