// Exercise 6 counts under scripts. Each test has two cases of one size whose counts differ, so no
// table of counts earns anything, whatever runs beside it.

#include "explain.hpp"

using namespace kit;

// With their mirror images, so that a search may count half of row 0 and double it.
static Case allowOnly(int size, const Boards& boards) {
    std::set<Columns> allowed(boards.begin(), boards.end());
    for (Columns mirrored : boards) {
        for (int& col : mirrored) col = size - 1 - col;
        allowed.insert(mirrored);
    }
    return {callWith(countSolutions, Script::paths, size, {allowed.begin(), allowed.end()})};
}

// The 8 x 8 boards part in rows 0 to 4, so every level of a recursion has counts to add up.
static Cases fullBoardCases() {
    return {allowOnly(5, {{0, 2, 4, 1, 3}, {0, 3, 1, 4, 2}}), allowOnly(5, {{2, 0, 3, 1, 4}}),
            allowOnly(8, {{0, 4, 7, 5, 2, 6, 1, 3},
                          {2, 5, 1, 6, 0, 3, 7, 4},
                          {2, 5, 1, 6, 4, 0, 7, 3},
                          {2, 5, 1, 4, 7, 0, 6, 3},
                          {2, 5, 3, 0, 7, 4, 6, 1},
                          {2, 6, 1, 7, 4, 0, 3, 5}})};
}

static Cases deadEndCases() {
    return {allowOnly(4, {{0, 2}, {0, 3, 1}, {1, 3, 0, 2}}), allowOnly(4, {{0, 3, 1}, {1, 3, 0}}),
            allowOnly(8, {{0, 2, 4, 6, 1, 3, 5},
                          {3, 1, 4},
                          {3, 6, 0, 7},
                          {3, 6, 2, 7, 1, 4, 0, 5},
                          {3, 6, 4, 1, 5, 0, 2, 7},
                          {3, 7, 0}}),
            fullBoardCases().back()};
}

static Cases realCases() {
    Cases cases;
    for (const int size : {4, 1, 2, 3, 5, 6, 7}) {
        cases.push_back({callWith(countSolutions, Script::own, size)});
    }
    cases.push_back(fullBoardCases().front());
    cases.push_back(cases.front());
    cases.back().scenario.isSecondCall = true;
    return cases;
}

static Cases hiddenMazes(Dice& dice) {
    Cases cases;
    for (const int size : {7, 8}) {
        Case maze = allowOnly(size, {});
        while (solutionsOf(maze.scenario).empty())
            maze =
                allowOnly(size, peacefulBoards(size, 12, Dice(dice.roll(std::size_t{1} << 31U))));
        cases.push_back(maze);
    }
    return cases;
}

static Cases hiddenFullBoards(Dice& dice) {
    Cases cases = hiddenMazes(dice);
    for (Case& maze : cases) maze.scenario.boards = solutionsOf(maze.scenario);
    return cases;
}

static bool checkCount(const Scenario& given) {
    const Trace& trace = run(given);
    const auto solutions = std::ssize(solutionsOf(given));
    if (resultOf(trace) == solutions) return true;
    fail(trace, explainCount(trace),
         phrase("it returns ", solutions, ", the number of ",
                given.script == Script::own ? "solutions." : "full boards that are allowed."));
    return false;
}

SEEDED_TEST(CountsEveryAllowedBoard, fullBoardCases, hiddenFullBoards) {
    checkCount(given);
}

SEEDED_TEST(CountsNothingForADeadEnd, deadEndCases, hiddenMazes) {
    checkCount(given);
}

// It needs the count too, since code that does nothing also leaves the board empty.
SEEDED_TEST(LeavesTheBoardEmptyAfterCounting, fullBoardCases, hiddenFullBoards) {
    const Trace& trace = run(given);
    const int left = finalBoard(trace).count();
    if (!checkCount(given) || left == 0) return;
    fail(trace,
         atTheEnd(
             trace, Mistake::noUndo,
             "The count is right, but countSolutions() left " + queensText(left) + " on the board.",
             "Which path through your code adds a queen and never takes her back?", countSolutions),
         "the board ends empty.");
}

SEEDED_TEST(CountsTheRealSolutions, realCases, hiddenFullBoards) {
    checkCount(given);
}
