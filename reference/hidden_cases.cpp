#include "hidden_cases.hpp"

namespace reference {
namespace {

using kit::Columns;
using kit::Dice;

Dice nextDice(Dice& dice) {
    return Dice(dice.roll(std::size_t{1} << 31U));
}

// A random tree of legal boards, and one full board that grows out of it.
struct Maze {
    std::vector<Columns> shortBoards;
    Columns way;
};

Maze randomMaze(int size, Dice& dice) {
    Maze maze;
    while (maze.way.empty()) {
        maze.shortBoards.clear();
        for (Columns& board : kit::peacefulBoards(size, 8, nextDice(dice))) {
            if (std::ssize(board) == size) {
                maze.way = std::move(board);
            } else if (!board.empty()) {
                maze.shortBoards.push_back(std::move(board));
            }
        }
    }
    return maze;
}

kit::Scenario hiddenScenario(kit::Family family, int size, Dice& dice) {
    using kit::Family;
    if (family == Family::questions) return kit::questionsOn(size, 10, nextDice(dice));
    if (family == Family::smallSolve || family == Family::largeSolve) {
        return kit::solveWith(kit::Script::own, size);
    }
    Maze maze = randomMaze(size, dice);
    if (family == Family::roomy) {
        maze.way.resize(2 + dice.roll(4));
        return {.size = size, .boards = {maze.way}};
    }
    if (family == Family::onePath) maze.shortBoards.clear();
    if (family != Family::noWay) maze.shortBoards.push_back(maze.way);
    return kit::solveWith(kit::Script::paths, size, maze.shortBoards);
}

std::vector<int> hiddenSizes(kit::Family family, Dice& dice) {
    const auto from = [&dice](int lowest, std::size_t choices) {
        return lowest + static_cast<int>(dice.roll(choices));
    };
    switch (family) {
        case kit::Family::none:
            return {};
        case kit::Family::roomy:
            return {10, 11};
        case kit::Family::questions:
            return {8, from(9, 3)};
        case kit::Family::smallSolve:
            return {5};
        case kit::Family::largeSolve:
            return {7, 9, 11};
        default:
            return {8, from(9, 4)};
    }
}

}  // namespace

kit::Cases hiddenCases(kit::Family family, std::uint64_t seed) {
    Dice dice(seed * 16 + static_cast<std::uint64_t>(family));
    kit::Cases cases;
    for (const int size : hiddenSizes(family, dice)) {
        cases.push_back({hiddenScenario(family, size, dice), true});
    }
    return cases;
}

}  // namespace reference
