// Exercise 7 judges whole solves, so it does not matter which function minds the walls. Each test
// has a board that needs a shield, so a solution of exercise 5 earns nothing.
#include "boards.hpp"
#include "explain.hpp"

using namespace kit;
using namespace kit::walled;

static Cases mirrored(Cases cases) {
    for (Case& each : cases) {
        for (Square& wall : each.scenario.walls) wall.col = each.scenario.size - 1 - wall.col;
    }
    return cases;
}

static Cases smallestFirst(std::initializer_list<Cases> groups) {
    Cases cases;
    for (const Cases& group : groups) cases.insert(cases.end(), group.begin(), group.end());
    std::stable_sort(cases.begin(), cases.end(), [](const Case& a, const Case& b) {
        return a.scenario.size < b.scenario.size;
    });
    return cases;
}

static Cases upRightCases() {
    return mirrored(upLeftCases());
}

static Cases bothOutcomes() {
    return smallestFirst({noWayCases(), {columnCases().front()}});
}

static Cases everyCase() {
    const Cases cases = smallestFirst(
        {columnCases(), upLeftCases(), falseShieldCases(), noWayCases(), crowdedCases()});
    return smallestFirst({cases, mirrored(cases)});
}

// A wall stands on each of the four solutions that 6 x 6 has without walls.
static Cases hiddenWalls(Dice& dice) {
    constexpr int size = 6;
    const std::vector<Columns> plainSolutions = {
        {1, 3, 5, 0, 2, 4}, {2, 5, 1, 4, 0, 3}, {3, 0, 4, 1, 5, 2}, {4, 2, 0, 5, 3, 1}};
    const auto roll = [&dice] { return static_cast<int>(dice.roll(size)); };
    Cases cases(4, {solveWith(Script::own, size)});
    for (Case& hidden : cases) {
        std::vector<Square>& walls = hidden.scenario.walls;
        for (const Columns& plain : plainSolutions)
            walls.push_back(squaresOf(plain)[dice.roll(size)]);
        while (walls.size() < 10) {
            if (const Square wall{roll(), roll()}; !among(walls, wall)) walls.push_back(wall);
        }
    }
    return cases;
}

// That solve returns true is exercise 3's business.
static void checkSolves(const Scenario& given) {
    const Trace& trace = run(given);
    const Board board = finalBoard(trace);
    const bool right = isSolution(board, given) ||
                       (board.count() == 0 && resultOf(trace) == 0 && !hasSolution(given));
    if (right && trace.ending == Ending::returned && !wallLost(trace)) return;
    fail(trace, explainWalls(trace),
         hasSolution(given)
             ? "a queen in each row, none attacking another, and the walls as they were."
             : "false, and only the walls on the board, since it has no solution.");
}

SCORED_TEST(AWallStopsAColumn, none, columnCases) {
    checkSolves(given);
}

SCORED_TEST(AWallStopsTheUpLeftDiagonal, none, upLeftCases) {
    checkSolves(given);
}

SCORED_TEST(AWallStopsTheUpRightDiagonal, none, upRightCases) {
    checkSolves(given);
}

SCORED_TEST(OnlyAWallInBetweenShields, none, falseShieldCases) {
    checkSolves(given);
}

SCORED_TEST(LeavesOnlyTheWallsWhenStuck, none, bothOutcomes) {
    checkSolves(given);
}

// Random walls may try any rule, so they join only the test that has every public board. An honest
// mistake has failed it by then, whatever the seed.
SEEDED_TEST(SolvesWalledBoards, everyCase, hiddenWalls) {
    checkSolves(given);
}
