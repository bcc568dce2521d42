#include "kit/model/answers.hpp"

#include <algorithm>

#include "kit/model/board.hpp"

namespace kit {
namespace {

// Looks at a board once, for all the questions that are asked about its next row.
class Position {
public:
    Position() = default;
    Position(const Board& board, int nextRow, const std::vector<Square>& walls)
        : row(nextRow), walls(walls) {
        const std::optional<Columns> columns = board.columnsAbove(row);
        if (!columns) return;
        queens = squaresOf(*columns);
        reachable = std::all_of(queens.begin(), queens.end(), [&](Square queen) {
            return linesTo(queen, queens, walls).empty();
        });
        for (const int col : *columns) {
            key = extend(key, col);
            takenColumns |= columnBit(col);
        }
    }

    [[nodiscard]] bool isFor(int nextRow) const { return row == nextRow; }

    [[nodiscard]] std::optional<Answer> question(const Board& board, Square square) const {
        if (!reachable || among(walls, square) ||
            board.count() != row + (board.has(square) ? 1 : 0))
            return std::nullopt;
        return Answer{.question = extend(key, square.col),
                      .attacks = linesTo(square, queens, walls),
                      .takenColumns = takenColumns,
                      .emptyBoard = row == 0};
    }

private:
    static std::uint64_t extend(std::uint64_t prefix, int col) {
        return prefix * (largestBoard + 1) + static_cast<std::uint64_t>(col) + 1;
    }

    int row = -1;
    std::vector<Square> walls;
    std::vector<Square> queens;
    bool reachable = false;
    std::uint64_t key = 0;
    std::uint64_t takenColumns = 0;
};

}  // namespace

std::vector<Answer> questionsIn(const Trace& trace) {
    std::vector<Answer> answers;
    Board board;
    Position position;
    bool open = false;
    for (std::size_t i = 0; i < trace.events.size(); i++) {
        const Event& event = trace.events[i];
        board.apply(event);
        if (event.kind == EventKind::add || event.kind == EventKind::remove) position = {};
        if (event.kind == EventKind::ask && onBoard(event.square, trace.scenario.size)) {
            if (!position.isFor(event.square.row))
                position = Position(board, event.square.row, trace.scenario.walls);
            const std::optional<Answer> question = position.question(board, event.square);
            open = question.has_value();
            if (!open) continue;
            answers.emplace_back(*question).event = i;
            answers.back().looked = event.looked;
        } else if (event.kind == EventKind::answer && open) {
            open = false;
            answers.back().answered = true;
            answers.back().accepted = event.value != 0;
            answers.back().looked = event.looked;
            answers.back().scripted = event.scripted != 0;
        }
    }
    return answers;
}

std::vector<Answer> answersIn(const Trace& trace) {
    std::vector<Answer> answers = questionsIn(trace);
    std::erase_if(answers, [](const Answer& answer) { return answer.scripted; });
    return answers;
}

bool walksADiagonal(const std::vector<Answer>& answers) {
    unsigned seen = 0;
    for (const Answer& answer : answers) seen |= answer.looked;
    return (seen & looked::alongDiagonal) != 0 && (seen & looked::everywhere) == 0;
}

bool isRight(const Answer& answer) {
    return answer.answered && answer.accepted == answer.attacks.empty();
}

}  // namespace kit
