#include "kit/explain/answers.hpp"

#include <algorithm>

#include "kit/explain/picture.hpp"
#include "kit/model/board.hpp"

namespace kit {
namespace {

// Looks at a board once, for all the questions that are asked about its next row.
class Position {
public:
    Position() = default;
    Position(const Board& board, int nextRow) : row(nextRow) {
        const std::optional<Columns> columns = board.columnsAbove(row);
        if (!columns) return;
        queens = squaresOf(*columns);
        reachable = std::all_of(queens.begin(), queens.end(),
                                [this](Square queen) { return linesTo(queen, queens).empty(); });
        for (const int col : *columns) key = extend(key, col);
    }

    [[nodiscard]] bool isFor(int nextRow) const { return row == nextRow; }

    [[nodiscard]] std::optional<Answer> question(const Board& board, Square square) const {
        if (!reachable || board.count() != row + (board.has(square) ? 1 : 0)) return std::nullopt;
        return Answer{.question = extend(key, square.col),
                      .attacks = linesTo(square, queens),
                      .emptyBoard = row == 0};
    }

private:
    static std::uint64_t extend(std::uint64_t prefix, int col) {
        return prefix * (largestBoard + 1) + static_cast<std::uint64_t>(col) + 1;
    }

    int row = -1;
    std::vector<Square> queens;
    bool reachable = false;
    std::uint64_t key = 0;
};

// The skeleton accepts everything and never reads the board.
bool looksUntouched(const std::vector<Answer>& answers) {
    return std::all_of(answers.begin(), answers.end(),
                       [](const Answer& answer) { return answer.accepted && answer.looked == 0; });
}

// After exercise 4, columns are all that counts, and no diagonal is walked.
bool looksLikeColumnsOnly(const std::vector<Answer>& answers) {
    unsigned seen = 0;
    for (const Answer& answer : answers) {
        if (answer.accepted == answer.attacks.has(Line::column)) return false;
        seen |= answer.looked;
    }
    return (seen & looked::alongDiagonal) == 0 || (seen & looked::everywhere) != 0;
}

std::string lineText(Line line) {
    if (line == Line::column) return "their column";
    return std::string("the diagonal that runs up and to the ") +
           (line == Line::upLeft ? "left" : "right");
}

Finding safeSquareRefused(Picture picture, bool queenIsDown) {
    const std::string square = toText(*picture.marked);
    picture.caption = "safe, but refused";
    return {.mistake = Mistake::safeSquareRefused,
            .happened = "locationIsOK refused " + square + ", but no " +
                        (queenIsDown ? "other " : "") + "queen attacks it.",
            .picture = draw(picture),
            .think = queenIsDown
                         ? "Your search put the queen on " + square +
                               " before it asked. Can she be taken for her own attacker?"
                         : "Which of your checks says no here, and what does it take for an "
                           "attacker? Remember that isEmpty is false off the board too."};
}

Finding attackMissed(Picture picture, Line line) {
    const Square square = *picture.marked;
    for (const Square queen : picture.queens) {
        if (lineThrough(queen, square) == line) picture.attacker = queen;
    }
    picture.caption = "attacked, but accepted";
    const int distance = square.row - picture.attacker.value_or(square).row;
    const std::string rowsUp = distance == 1 ? "one row" : std::to_string(distance) + " rows";
    return {.mistake = line == Line::column ? Mistake::missedColumn : Mistake::missedDiagonal,
            .happened = "locationIsOK accepted " + toText(square) + ", but the queen at " +
                        toText(picture.attacker.value_or(square)) + " attacks it along " +
                        lineText(line) + ".",
            .picture = draw(picture),
            .think = "That queen is " + rowsUp +
                     " up. Does your code ever look at her square, and what does it conclude?"};
}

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
            if (!position.isFor(event.square.row)) position = Position(board, event.square.row);
            const std::optional<Answer> question = position.question(board, event.square);
            open = question.has_value();
            if (open) answers.emplace_back(*question).event = i;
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

bool isRight(const Answer& answer) {
    return answer.answered && answer.accepted == answer.attacks.empty();
}

Finding explainAnswer(const Trace& trace, const std::vector<Answer>& answers, const Answer& wrong,
                      Line preferred) {
    const Square square = trace.events.at(wrong.event).square;
    const Board board = boardBefore(trace, wrong.event);
    const Picture picture{.size = trace.scenario.size, .queens = board.queens(), .marked = square};
    Line line = Line::none;
    for (const Line candidate : {Line::upRight, Line::upLeft, Line::column, preferred}) {
        if (wrong.attacks.has(candidate)) line = candidate;
    }
    Finding finding = line == Line::none ? safeSquareRefused(picture, board.has(square))
                                         : attackMissed(picture, line);
    finding.place = placeOfFunction(trace, Function::locationIsOK);
    finding.moment = findEvent(trace, EventKind::answer, wrong.event);
    if (looksUntouched(answers)) {
        finding.mistake = Mistake::notStarted;
        finding.happened += " So far it accepts every square.";
    } else if (looksLikeColumnsOnly(answers)) {
        finding.mistake = Mistake::notStarted;
        finding.happened += " So far it refuses no square for a diagonal.";
    }
    return finding;
}

}  // namespace kit
