// Exercise 5 questions locationIsOK about diagonals, and then runs the whole puzzle.
#include "kit/suite/suite.hpp"
#include "kit/suite/questions.hpp"

using namespace kit;

// A taken column would be reason enough to refuse a square, so those prove nothing here.
template <Line Diagonal>
static bool attackedAlong(const Lines& attacks) {
    return attacks.has(Diagonal) && !attacks.has(Line::column);
}

static bool attackedDiagonally(const Lines& attacks) {
    return !attacks.empty() && !attacks.has(Line::column);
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
                         .sometimes = attackedDiagonally,
                         .line = Line::upLeft,
                         .expected = "true for every safe square; false for one on a diagonal."});
}

// Takes any legal board.
static void checkSolves(const Scenario& given) {
    const Trace& trace = run(given);
    const Board board = finalBoard(trace);
    const bool solvable = given.size != 2 && given.size != 3;
    bool right = resultOf(trace) == int{solvable} && board.count() == (solvable ? given.size : 0);
    for (const Square queen : board.queens()) {
        right = right && linesTo(queen, board.queens()).empty();
    }
    // A search of another design may be merely too slow.
    if (right || (trace.ending != Ending::returned && failsForItsDesign(std::max(given.size, 8))))
        return;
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
