#include "kit/model/cases.hpp"

#include <algorithm>
#include <utility>

namespace kit {
namespace {

std::vector<Columns> withOneMoreQueen(const std::vector<Columns>& boards, int size) {
    std::vector<Columns> taller;
    for (const Columns& board : boards) {
        const std::vector<Square> queens = squaresOf(board);
        for (int col = 0; col < size; col++) {
            if (!linesTo({static_cast<int>(board.size()), col}, queens).empty()) continue;
            taller.push_back(board);
            taller.back().push_back(col);
        }
    }
    return taller;
}

}  // namespace

std::string caseName(const Case& testCase) {
    const std::string size = std::to_string(testCase.scenario.size);
    return (testCase.hidden ? "hidden_" : "") + size + "x" + size;
}

Columns fromPicture(std::string_view picture) {
    Columns columns;
    int col = 0;
    for (const char mark : picture) {
        if (mark == 'Q') columns.push_back(col);
        if (mark == 'Q' || mark == '.') col++;
        if (mark == '/') col = 0;
    }
    return columns;
}

std::vector<Columns> peacefulBoards(int size, std::size_t perRow, Dice dice) {
    std::vector<Columns> all;
    for (std::vector<Columns> level = {{}}; !level.empty(); level = withOneMoreQueen(level, size)) {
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

Scenario questionsOn(int size, std::size_t perRow, Dice dice) {
    std::vector<Columns> boards = peacefulBoards(size, perRow, dice);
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
    constexpr std::size_t all = 1000;
    static const Cases cases = {{questionsOn(4, all, Dice(0))}, {questionsOn(5, all, Dice(0))},
                                {questionsOn(6, all, Dice(0))}, {questionsOn(7, all, Dice(0))},
                                {questionsOn(8, 24, Dice(44))}, {questionsOn(12, 24, Dice(31719))}};
    return cases;
}

}  // namespace kit
