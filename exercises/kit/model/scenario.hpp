// A scenario is one thing that a test has the student's code do, on a fresh board.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/model/trace.hpp"
#include "kit/model/geometry.hpp"

namespace kit {

constexpr int largestBoard = 32;
constexpr int largestTestedBoard = 12;

enum class Action : std::uint8_t {
    countQueens,    // numQueens(), on an empty board and again with boards[0] on it
    removeQueens,   // addQueen() for each queen of boards[0], then removeQueen() last to first
    solve,          // solve()
    placeFirstRow,  // placeQueen(0)
    askSquares,     // on each of the boards, locationIsOK() for every square of the next row
    callFunction,   // the scenario's `function`
};

// Who answers when the search asks locationIsOK about a square. The student's own function always
// answers for squares off the board: a search may rely on it for its bounds.
enum class Script : std::uint8_t {
    own,           // the student's locationIsOK
    everythingOK,  // yes
    deadEnd,       // yes to the first column asked in each row but the last
    paths,         // yes where the queens above, with this square, begin one of the boards
    steered,       // as `paths`, but on those boards the student's function is heard too
};

struct Scenario {
    Action action = Action::solve;
    int size = 0;
    Script script = Script::own;
    std::vector<Columns> boards = {};  // sorted

    // First let solve() run with every square refused, for code that sets up globals there.
    bool warmUp = false;

    // On the board before the student's code sees it.
    std::vector<Square> walls = {};  // black ColorBlocks
    std::vector<Square> queens = {};

    // For callFunction: one that exercise.json lists under "calls". It takes nothing, and returns
    // a number or a bool.
    std::string function = {};
};

Scenario solveWith(Script script, int size, std::vector<Columns> boards = {});

// As solveWith, but it calls an added function.
Scenario callWith(std::string function, Script script, int size, std::vector<Columns> boards = {});

// Do `columns` begin one of the scenario's boards?
bool beginsABoard(const Scenario& scenario, const Columns& columns);

// How many events a scenario may record before it counts as endless.
std::size_t eventBudget(const Scenario& scenario);

using nqlab::largestEventBudget;

// One line, as core/model/trace.hpp asks. Decoding throws std::invalid_argument on any other text.
std::string encode(const Scenario& scenario);
Scenario decodeScenario(const std::string& text);

}  // namespace kit
