// A scenario is one thing that a test has the student's code do on a fresh board, such as solving
// a 4 x 4 one. The functions here are defined in exercises/kit/model.
#pragma once

#include <string>

#include "engine/model/event.hpp"

namespace kit {

// The kit builds on the engine, and a suite gets the names of both.
using namespace nqlab;

// A board with one queen in each of its first rows: entry r is the column of row r's queen.
using Columns = std::vector<int>;
using Boards = std::vector<Columns>;

// "(2, 5)", as a Location prints.
std::string toText(Square square);

constexpr int largestTestedBoard = 12;

enum class Action : std::uint8_t {
    countQueens,     // numQueens(), on an empty board and again with boards[0] on it
    removeQueens,    // addQueen() for each queen of boards[0], then removeQueen() last to first
    solve,           // solve()
    placeFirstRow,   // placeQueen(0)
    askSquares,      // on each of the boards, locationIsOK() for every square of the next row
    callFunction,    // the scenario's `function`
    summariseSolve,  // solve(), of which only the final queens, its cost and the result are
                     // recorded
    runTest,         // the scenario's `test`, with no board
};

// What a search costs is the number of each of these.
inline constexpr std::array countedEvents = {EventKind::ask, EventKind::add, EventKind::remove};

// Who answers when the search asks locationIsOK about a square. The student's own function always
// answers for squares off the board: a search may rely on it for its bounds.
enum class Script : std::uint8_t {
    own,           // the student's locationIsOK
    everythingOK,  // yes
    deadEnd,       // yes to the first column asked in a row, but no in the last row
    paths,         // yes only if the square continues one of the scenario's boards
    steered,       // as `paths`, but the student's function is asked too, on those boards
    // The student's own. But in each row of boards[0], no until that board's square is asked about.
    // So the search goes straight there, with its tables right, and is then left alone.
    guided,
};

// The functions that the test replaces with right ones: see runCase() in kit/suite/suite.hpp.
struct StandIns {
    bool numQueens = false;
    bool removeQueen = false;
    bool solve = false;

    bool operator==(const StandIns&) const = default;
};

// One test of an exercise's test.cpp.
struct FileTest {
    std::string exercise;
    std::string suite;
    int index = 0;
    // 0 for a public test. For a hidden one, it is GoogleTest's random seed.
    int seed = 0;

    bool isHidden() const { return seed != 0; }
};

constexpr int largestTestSeed = 99'999;  // as GoogleTest has it

struct Scenario {
    Action action = Action::solve;
    int size = 0;
    Script script = Script::own;
    Boards boards;  // sorted

    // If set, solve() is first run once with every square refused, because some students initialise
    // their globals there.
    bool warmUp = false;

    // These are put on the board before the student's code runs.
    Squares walls = {};  // black ColorBlocks
    Squares queens = {};

    // For callFunction: one that exercise.json lists under "calls". It takes nothing, and returns
    // a number or a bool. For runTest: those that the file may call, with a comma between.
    std::string function;
    // If set, that function has been called once already, and the queens that it left taken off.
    bool isSecondCall = false;

    StandIns standIns = {};
    FileTest test = {};
};

// One scenario that a test is run on.
struct Case {
    Scenario scenario;
    bool hidden = false;
};
using Cases = std::vector<Case>;

// Is it a run that the student's own program could make, with nothing replaced or prepared?
bool isOwnRun(const Scenario& scenario);

// The full boards that a search could come to: all the solutions under Script::own, which takes
// long beyond 8 x 8; and else the full ones among the scenario's boards.
Boards solutionsOf(const Scenario& scenario);

// A scenario that calls solve().
Scenario solveWith(Script script, int size, Boards boards = {});

// A scenario that calls a function which the student has added.
Scenario callWith(std::string function, Script script, int size, Boards boards = {});

// Between processes, and in a report, a scenario is one line of text. Decoding throws
// std::invalid_argument on any other text.
std::string encode(Scenario scenario);
Scenario decodeScenario(const std::string& text);

}  // namespace kit
