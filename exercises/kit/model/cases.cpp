#include "kit/model/cases.hpp"

namespace kit {
namespace {

constexpr std::size_t everyBoard = SIZE_MAX;

Boards withOneMoreQueen(const Boards& boards, int size, const Squares& walls) {
    Boards taller;
    for (const Columns& board : boards) {
        const Squares queens = squaresOf(board);
        for (Square at{static_cast<int>(board.size()), 0}; at.col < size; at.col++) {
            if (!among(walls, at) && linesTo(at, queens, walls).empty())
                taller.emplace_back(board).push_back(at.col);
        }
    }
    return taller;
}

}  // namespace

Boards peacefulBoards(int size, std::size_t perRow, Dice dice, const Squares& walls) {
    Boards all;
    for (Boards level = {{}}; !level.empty(); level = withOneMoreQueen(level, size, walls)) {
        while (level.size() > perRow) {
            std::swap(level[dice.roll(level.size())], level.back());
            level.pop_back();
        }
        all.insert(all.end(), level.begin(), level.end());
        if (std::ssize(level.front()) == size) break;
    }
    std::sort(all.begin(), all.end());
    return all;
}

Boards solutionsOf(const Scenario& scenario) {
    Boards boards = scenario.script == Script::own
                        ? peacefulBoards(scenario.size, everyBoard, Dice(0), scenario.walls)
                        : scenario.boards;
    std::erase_if(boards, [&](const Columns& board) { return std::ssize(board) < scenario.size; });
    return boards;
}

Scenario questionsOn(int size, std::size_t perRow, Dice dice) {
    Boards boards = peacefulBoards(size, perRow, dice);
    std::erase_if(boards, [size](const Columns& board) { return std::ssize(board) == size; });
    return {.action = Action::askSquares, .size = size, .boards = std::move(boards)};
}

Cases roomyCases() {
    return {{{.size = 8, .boards = {{2, 5, 7}}}},
            {{.size = 9, .boards = {{8, 0, 3, 1}}}},
            {{.size = 12, .boards = {{0, 11, 9, 2, 10}}}}};
}

// Boards up to 7 x 7 are tried in full, so the first failure is the smallest there is. The seeds
// of the larger ones are chosen to hold an attack at every distance along every line.
Cases questionCases() {
    static const Cases cases = {
        {questionsOn(4, everyBoard, Dice(0))}, {questionsOn(5, everyBoard, Dice(0))},
        {questionsOn(6, everyBoard, Dice(0))}, {questionsOn(7, everyBoard, Dice(0))},
        {questionsOn(8, 24, Dice(44))},        {questionsOn(12, 24, Dice(31719))}};
    return cases;
}

}  // namespace kit
