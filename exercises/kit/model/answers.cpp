#include "kit/model/answers.hpp"

#include "engine/model/lab_names.hpp"

namespace kit {

Answers questionsIn(const Trace& trace) {
    const Squares& walls = trace.scenario.walls;
    Answers answers;
    Board board;
    // These three are worked out once, for all the questions about one row of one board.
    int row = -1;
    Squares above;
    bool isReachable = false;
    bool isOpen = false;  // the latest ask is among the answers, and has not been answered
    for (const Event& event : trace.events) {
        const Square square = event.square;
        board.apply(event);
        if (event.kind == EventKind::add || event.kind == EventKind::remove) row = -1;
        if (event.kind == EventKind::answer && isOpen) {
            isOpen = false;
            Answer& answer = answers.back();
            answer.answered = true;
            answer.accepted = event.value != 0;
            answer.looked = event.looked;
            answer.scripted = event.scripted != 0;
        }
        if (event.kind != EventKind::ask || !onBoard(square, trace.scenario.size)) continue;
        if (row != square.row) {
            row = square.row;
            const std::optional<Columns> columns = board.columnsAbove(row);
            above = squaresOf(columns.value_or(Columns{}));
            isReachable = columns && isPeaceful(above, walls);
        }
        isOpen =
            isReachable && !among(walls, square) && board.count() == row + int{board.has(square)};
        if (!isOpen) continue;
        Answer answer{trace.indexOf(event), square, linesTo(square, above, walls), event.looked};
        // The columns are the digits of the question's number.
        const auto addDigit = [&](int col) {
            answer.question =
                answer.question * (largestBoard + 1) + static_cast<std::uint64_t>(col + 1);
        };
        for (const Square queen : above) {
            addDigit(queen.col);
            answer.takenColumns |= columnBit(queen.col);
        }
        addDigit(square.col);
        answers.push_back(answer);
    }
    return answers;
}

const Answers& answersIn(const Trace& trace) {
    if (!trace.answers) {
        Answers own = questionsIn(trace);
        std::erase_if(own, std::mem_fn(&Answer::scripted));
        trace.answers = [kept = std::move(own)]() -> const Answers& { return kept; };
    }
    return trace.answers();
}

bool walksADiagonal(const Trace& trace) {
    unsigned seen = 0;
    for (const Answer& answer : answersIn(trace)) seen |= answer.looked;
    return (seen & looked::alongDiagonal) != 0 && (seen & looked::everywhere) == 0;
}

}  // namespace kit
