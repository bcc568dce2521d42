// Exercise 7 judges whole solves, so it does not matter which function minds the walls. Two tests
// are passed by the exercise's first two steps, and the others need the third. Each needs a queen
// in line with a wall, and none on it, so a solution of exercise 5 earns nothing.
#include "explain.hpp"

using namespace kit;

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
    return smallestFirst({noShieldCases(), noWayCases()});
}

static Cases withAndWithoutShields() {
    return smallestFirst({noShieldCases(), falseShieldCases()});
}

static Cases everyCase() {
    const Cases cases = smallestFirst(
        {columnCases(), upLeftCases(), falseShieldCases(), noWayCases(), crowdedCases()});
    return smallestFirst({cases, mirrored(cases)});
}

// A wall stands on each of the four solutions that 6 x 6 has without walls.
static Cases hiddenWalls(Dice& dice) {
    constexpr int size = 6;
    const auto roll = [&dice] { return static_cast<int>(dice.roll(size)); };
    const Boards plainSolutions = solutionsOf({.size = size});
    Cases cases(4, {solveWith(Script::own, size)});
    for (Case& hidden : cases) {
        Squares& walls = hidden.scenario.walls;
        for (const Columns& plain : plainSolutions)
            walls.push_back(squaresOf(plain)[dice.roll(size)]);
        while (walls.size() < 10) {
            if (const Square wall{roll(), roll()}; !among(walls, wall)) walls.push_back(wall);
        }
    }
    return cases;
}

// It does not check that solve returns true, which exercise 3 does.
static bool checkSolves(const Scenario& given) {
    const Trace& trace = run(given);
    const bool solvable = finalBoard(trace).solves(given) || !solutionsOf(given).empty();
    if (endsCleanly(trace, solvable)) return true;
    fail(trace, explainWalls(trace),
         solvable ? "a queen in each row, none attacking another, and the walls as they were."
                  : "false, and only the walls on the board, since it has no solution.");
    return false;
}

// Code that accepts attacked squares can hit on a solution that needs a shield by luck.
static void checkShields(const Scenario& given) {
    if (!checkSolves(given)) return;
    for (const Case& each : falseShieldCases()) {
        if (each.scenario.size != given.size) continue;
        const Trace& trace = run(each.scenario);
        const MaybeFinding wrong = attackAccepted(trace);
        if (wrong && !endsCleanly(trace, true))
            return fail(trace, *wrong, "only a wall between two squares stops an attack.");
    }
}

SCORED_TEST(AWallStopsAColumn, none, columnCases) {
    checkShields(given);
}

SCORED_TEST(AWallStopsTheUpLeftDiagonal, none, upLeftCases) {
    checkShields(given);
}

SCORED_TEST(AWallStopsTheUpRightDiagonal, none, upRightCases) {
    checkShields(given);
}

// A search for which no wall shields yet may find nothing on a board that needs a shield.
SCORED_TEST(OnlyAWallInBetweenShields, none, withAndWithoutShields) {
    const Trace& trace = run(given);
    const bool needsShield = given.walls.size() > 1;
    if (!needsShield || !endsCleanly(trace, false) || attackAccepted(trace)) checkSolves(given);
}

SCORED_TEST(LeavesOnlyTheWallsWhenStuck, none, bothOutcomes) {
    checkSolves(given);
}

// Random walls may try any rule, so they join only the test that has every public board. An honest
// mistake has failed it by then, whatever the seed.
SEEDED_TEST(SolvesWalledBoards, everyCase, hiddenWalls) {
    checkSolves(given);
}
