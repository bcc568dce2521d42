// Exercise 3 replaces locationIsOK with scripts that force the search to turn back. The allowed
// boards are legal ones, so a placeQueen that does some checking of its own loses nothing. Every
// test needs a search that recurses, and that goes back by returning.

#include "kit/suite/suite.hpp"

using namespace kit;

static Case allowOnly(int size, Boards boards) {
    return {solveWith(Script::paths, size, std::move(boards))};
}

static Cases onePathCases() {
    return {allowOnly(4, {{2, 0, 3, 1}}), allowOnly(5, {{4, 2, 0, 3, 1}}),
            allowOnly(8, {{3, 6, 2, 7, 1, 4, 0, 5}}), allowOnly(9, {{0, 3, 5, 2, 8, 1, 7, 4, 6}}),
            allowOnly(12, {{1, 3, 5, 7, 9, 11, 0, 2, 4, 6, 8, 10}})};
}

// Dead ends lie on both sides of the way, so a search meets them in any column order.
static Cases deadEndCases() {
    return {allowOnly(4, {{0, 3, 1}, {2, 0, 3, 1}, {3, 1}}),
            allowOnly(8, {{0, 2, 4, 6, 1, 3, 5},
                          {3, 1, 4},
                          {3, 6, 0, 7},
                          {3, 6, 2, 7, 1, 4, 0, 5},
                          {3, 6, 4, 1},
                          {3, 7, 0},
                          {7, 5, 3, 1, 6, 4, 2}}),
            allowOnly(12, {{0, 2, 4, 1, 3},
                           {1, 3, 5, 0, 2},
                           {1, 3, 5, 7, 9, 11, 0, 2, 4, 6, 8, 10},
                           {1, 3, 5, 8, 10},
                           {11, 9, 7}})};
}

static Cases noWayCases() {
    return {
        allowOnly(4, {{0, 2}, {0, 3, 1}, {3, 0, 2}}),
        allowOnly(8, {{0, 2, 4, 6, 1, 3, 5}, {0, 7}, {4}, {7, 0, 3}}),
        allowOnly(12, {{0, 11, 1}, {1, 3, 5, 7, 9, 11, 0, 2, 4, 6, 8}, {5, 7, 9, 11}, {11, 0}})};
}

static Cases bothOutcomes() {
    return {onePathCases()[0], noWayCases()[0],   deadEndCases()[1],
            noWayCases()[1],   onePathCases()[4], noWayCases()[2]};
}

static void failSearch(const Trace& trace, const std::string& facts, const std::string& expected) {
    // Step 2's fixed column may be off a small board, so a roomy one tells which step this is.
    const Trace& easy = run(solveWith(Script::everythingOK, std::max(trace.scenario.size, 8)));
    const bool stillAtStepTwo = endsEmpty(easy) && !triesSeveralColumns(easy) &&
                                hasEvent(easy, EventKind::add) && !triesSeveralColumns(trace) &&
                                !hasSearchLoop(trace);
    if (stillAtStepTwo) {
        return fail(trace,
                    atTheEnd(trace, Mistake::notStarted,
                             "placeQueen tries one column in each row, and no queen stays.",
                             "What if that column does not work out, and what if it does?"),
                    expected);
    }
    const bool ignoresScript = trace.scenario.script == Script::paths &&
                               !hasEvent(trace, EventKind::ask) &&
                               finalBoard(trace).isFull(trace.scenario.size);
    if (ignoresScript) {
        const std::string caveat =
            trace.locate ? ""
                         : " (Plain CTest cannot see a "
                           "call that is written NQueens::locationIsOK(loc), or any call if the "
                           "declaration in nqueens.hpp has been changed. The grader can.)";
        Finding finding = atTheEnd(trace, Mistake::wrongResult,
                                   "The search placed its queens without asking locationIsOK.",
                                   "Who decides whether a square may be used?" + caveat);
        finding.place = placeOfEvent(trace, findEvent(trace, EventKind::add));
        return fail(trace, finding, expected);
    }
    fail(trace, explainSearch(trace, Goal::solve, facts), expected);
}

static void checkFindsTheWay(const Scenario& given) {
    if (failsForItsDesign(given.size)) return;
    const Trace& trace = run(given);
    const Board board = finalBoard(trace);
    const Columns way = solutionsOf(given).front();
    const bool found = board.isFull(given.size) && board.columnsAbove(given.size) == way;
    if (trace.returned() && found) return;
    std::string expected = "it ends on the only allowed board, whose columns are";
    for (const int col : way) expected += phrase(" ", col);
    failSearch(trace, "The search ended with this board.", expected + ".");
}

SCORED_TEST(KeepsTheQueensOnceAllArePlaced, roomy, roomyCases) {
    if (failsForItsDesign(given.size)) return;
    const Trace& trace = run(solveWith(Script::everythingOK, given.size));
    if (trace.returned() && finalBoard(trace).isFull(given.size)) return;
    failSearch(trace, "The search ended with this board.",
               "the search stops with one queen in every row.");
}

SCORED_TEST(TriesColumnAfterColumn, onePath, onePathCases) {
    checkFindsTheWay(given);
}

SCORED_TEST(BacksOutOfADeadEnd, deadEnds, deadEndCases) {
    checkFindsTheWay(given);
}

SCORED_TEST(LeavesTheBoardEmptyWhenStuck, noWay, noWayCases) {
    if (failsForItsDesign(given.size)) return;
    const Trace& trace = run(given);
    const bool triedAll = buildsEveryBoard(trace);
    if (triedAll && endsEmpty(trace)) return;
    failSearch(trace,
               triedAll ? "Queens were left on the board."
                        : "The search gave up before it had tried every allowed square.",
               "every allowed square is tried, all are dead ends, and the board ends empty.");
}

// The only test of what solve returns.
SCORED_TEST(SolveReportsTheResult, noWay, bothOutcomes) {
    if (failsForItsDesign(given.size)) return;
    const Trace& trace = runOwnSolve(given);
    const bool solvable = !solutionsOf(given).empty();
    if (resultOf(trace) == int{solvable}) return;
    failSearch(trace, solvable ? "solve() returned false." : "solve() returned true.",
               solvable ? "solve() returns true, since one full board is allowed."
                        : "solve() returns false, since no full board is allowed.");
}
