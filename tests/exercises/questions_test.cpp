#include "kit/suite/questions.hpp"

#include <gtest/gtest-spi.h>
#include <gtest/gtest.h>

#include "engine/suites/session.hpp"
#include "fake_student.hpp"

namespace {

using namespace kit;
using enum fake::Habit;

constexpr Demand everySquare{[](const Lines&) { return true; }, isSafe, Line::column, ""};
constexpr Demand takenColumns{[](const Lines& attacks) { return attacks.has(Line::column); },
                              isSafe, Line::column, ""};

// The mistake, its square and who asked about it, or "" for a pass.
std::string verdict(const fake::Habits& habits, const Demand& demand = everySquare) {
    const std::vector<Columns> boards = {{0}, {0, 2}, {1, 3, 0}};
    nqlab::suiteSession.startOn({});
    fake::habits = habits;
    testing::TestPartResultArray failures;
    const testing::ScopedFakeTestPartResultReporter catcher(&failures);
    checkAnswers({.action = Action::askSquares, .size = 5, .boards = boards}, demand);
    if (failures.size() == 0) return "";
    const nqlab::Finding& finding = nqlab::suiteSession.notes.finding.value();
    const bool direct =
        decodeScenario(nqlab::suiteSession.notes.scenario).action == Action::askSquares;
    return finding.mistake + toText(finding.picture.marked.value()) +
           (direct ? " directly" : " by the search");
}

TEST(Questions, ABrokenSearchCostsARightFunctionNothing) {
    EXPECT_EQ(verdict({idle}), "");
}

TEST(Questions, TheWrongAnswerWithTheFewestQueensIsShown) {
    EXPECT_EQ(verdict({missesColumn}), "missed-column(1, 0) directly");
    EXPECT_EQ(verdict({seesOneRow}), "missed-column(2, 0) directly");
    EXPECT_EQ(verdict({throws}), "crash(1, 0) directly");
}

TEST(Questions, OnlyTheDemandedSquaresCountButAFixedAnswerFails) {
    EXPECT_EQ(verdict({missesUpLeft, missesUpRight}, takenColumns), "");
    EXPECT_EQ(verdict({needsHerQueen}, takenColumns), "safe-square-refused(1, 2) directly");
}

TEST(Questions, AFunctionThatNeedsItsSearchIsHeardThroughIt) {
    EXPECT_EQ(verdict({needsHerQueen, addsFirst}), "");
    EXPECT_EQ(verdict({needsHerQueen, addsFirst, seesOneRow}), "missed-column(2, 0) by the search");
    EXPECT_EQ(verdict({needsHerQueen, idle}), "safe-square-refused(1, 2) directly");
}

TEST(Questions, ASearchThatDodgesTheHardOnesIsNotHeard) {
    EXPECT_EQ(verdict({needsHerQueen, addsFirst, seesOneRow, dodges}),
              "safe-square-refused(1, 2) directly");
}

TEST(Questions, ScriptedAnswersAndUnreachableBoardsAreNotTheStudents) {
    const Trace scripted = fake::play(solveWith(Script::paths, 4, {{1, 3, 0, 2}}));
    EXPECT_EQ(questionsIn(scripted).size(), 10U);
    EXPECT_TRUE(answersIn(scripted).empty());
    const Trace asked = fake::play(
        {.action = Action::askSquares, .size = 4, .boards = {{0}, {0, 1}}, .walls = {{1, 3}}});
    EXPECT_EQ(answersIn(asked).size(), 3U);
}

}  // namespace
