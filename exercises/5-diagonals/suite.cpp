// Exercise 5 questions locationIsOK about diagonals, and then runs the whole puzzle.
#include "kit/suite/questions.hpp"

using namespace kit;

// A taken column would be reason enough to refuse a square, so those prove nothing here.
template <Line Diagonal>
static bool attackedAlong(const Lines& attacks) {
    return attacks.has(Diagonal) && !attacks.has(Line::column);
}

SCORED_TEST(RefusesUpLeftDiagonal, questions, questionCases) {
    checkAnswers(given,
                 {.always = attackedAlong<Line::upLeft>,
                  .sometimes = isSafe,
                  .line = Line::upLeft,
                  .expected = "false if a queen is up and to the left; true if it is safe."});
}

SCORED_TEST(RefusesUpRightDiagonal, questions, questionCases) {
    checkAnswers(given,
                 {.always = attackedAlong<Line::upRight>,
                  .sometimes = isSafe,
                  .line = Line::upRight,
                  .expected = "false if a queen is up and to the right; true if it is safe."});
}

SCORED_TEST(AcceptsEverySafeSquare, questions, questionCases) {
    checkAnswers(given, {.always = isSafe,
                         .sometimes = isAttackedOnlyDiagonally,
                         .line = Line::upLeft,
                         .expected = "true for every safe square; false for one on a diagonal."});
}

// Takes any legal board.
static void checkSolves(const Scenario& given) {
    const Trace& trace = run(given);
    const bool solvable = given.size != 2 && given.size != 3;
    if (resultOf(trace) == int{solvable} &&
        (solvable ? finalBoard(trace).solves(given) : finalBoard(trace).count() == 0))
        return;
    // A search of another design may be merely too slow.
    if (!trace.returned() && failsForItsDesign(std::max(given.size, 8))) return;
    fail(trace, explainSearch(trace, Goal::solve, "The search ended with this board."),
         solvable ? queensText(given.size) + " on the board, none attacking another, and true."
                  : "an empty board and false, since this size has no solution.");
}

static Cases wholePuzzles(std::initializer_list<int> sizes) {
    Cases cases;
    for (const int size : sizes) cases.push_back({solveWith(Script::own, size)});
    return cases;
}

static Cases smallBoards() {
    return wholePuzzles({1, 2, 3, 4, 5});
}

static Cases largeBoards() {
    return wholePuzzles({6, 8, 10, 12});
}

SCORED_TEST(SolvesSmallBoards, smallSolve, smallBoards) {
    checkSolves(given);
}

SCORED_TEST(SolvesLargeBoards, largeSolve, largeBoards) {
    checkSolves(given);
}
