// Rules for where and when queens are added and removed.
#include "kit/explain/search_rules.hpp"

namespace kit {
namespace {

std::string rowText(int row) {
    return "row " + std::to_string(row);
}

Finding pastTheLastRow(const Step& step, const std::string& deed, std::size_t blamed) {
    return step.find(Mistake::baseCase,
                     "The search went on past the edge of the board: it " + deed +
                         ", but the rows are 0 to " + std::to_string(step.state.size - 1) + ".",
                     "For which row is there nothing left to place, and what does placeQueen do "
                     "when it is called for that row?",
                     blamed);
}

Finding addOffTheBoard(const Step& step) {
    const Square square = step.event().square;
    const std::string deed = "tried to add a queen at " + toText(square);
    const bool hasBegun = step.state.board.count() > 0;
    if (hasBegun && square.row >= step.state.size) return pastTheLastRow(step, deed, step.index);
    if (hasBegun && square.row < 0) {
        return step.find(
            Mistake::searchOrder, "The search went up and off the board: it " + deed + ".",
            "The rows fill from row 0 down. Which row does the inner call need?", step.index);
    }
    return step.find(Mistake::crash,
                     "Your code " + deed + ", which is off the board, so the board threw an error.",
                     "Rows and columns both run from 0 to " + std::to_string(step.state.size - 1) +
                         ". Where does this number come from?",
                     step.index);
}

MaybeFinding callRepeatsItsRow(const Step& step) {
    const std::vector<SearchState::Call>& calls = step.state.calls;
    if (calls.size() < 2 || calls.back().row != calls[calls.size() - 2].row) return std::nullopt;
    const std::string call = placeQueenText(calls.back().row);
    return step.find(
        Mistake::endlessRecursion,
        "The recursion gets no closer to the last row: " + call + " -> " + call + " -> ...",
        "Which row does the inner call need, and which value does it really get?",
        calls.back().event);
}

// Only for a search that makes one call a row, counting from 0; a helper may do as it likes.
MaybeFinding queenInAnothersRow(const Step& step) {
    const Square square = step.event().square;
    const std::vector<SearchState::Call>& calls = step.state.calls;
    const int next = step.state.board.count();
    if (std::ssize(calls) != next + 1 || calls.back().row != next || square.row == next) {
        return std::nullopt;
    }
    return step.find(Mistake::searchOrder,
                     placeQueenText(next) + " went for " + toText(square) + ", which is not in " +
                         rowText(next) + ".",
                     "A Location takes the row first, then the column. Is it made from `row`, and "
                     "does anything change `row`?",
                     step.index, square);
}

MaybeFinding secondQueenInRow(const Step& step) {
    const Square square = step.event().square;
    const std::optional<Square> first = step.state.board.queenInRow(square.row);
    if (!first) return std::nullopt;
    if (MaybeFinding repeats = callRepeatsItsRow(step)) return repeats;
    const std::size_t firstAdd = step.state.row(square.row).lastAdd;
    const std::optional<std::size_t> leave = step.state.lastLeave;
    if (step.state.isSolved() && leave > firstAdd && step.trace.events[*leave].value != 0 &&
        step.state.everAsked) {
        return step.find(Mistake::resultIgnored,
                         "Every row had its queen, but the search went on, and tried " +
                             toText(square) + " as well.",
                         "A call of placeQueen had reported success. What should stop the loop "
                         "that made that call?",
                         *leave, square);
    }
    return step.find(Mistake::noUndo,
                     "The queen at " + toText(*first) + " was never taken back: she was still " +
                         "there when another was added to her row, at " + toText(square) + ".",
                     "When a square leads nowhere, what must the board look like before the next "
                     "one is tried?",
                     firstAdd, first);
}

// The search does just what its first call was asked to do, but that call is not for row 0.
MaybeFinding startsWithWrongRow(const Step& step) {
    const Square square = step.event().square;
    const std::vector<SearchState::Call>& calls = step.state.calls;
    if (calls.size() != 1 || step.state.lastLeave || calls[0].row != square.row ||
        square.row == 0 || step.state.board.count() > 0 || !onBoard(square, step.state.size)) {
        return std::nullopt;
    }
    return step.find(Mistake::searchOrder,
                     "The search began with " + placeQueenText(square.row) + ", so it went for " +
                         toText(square) + " while row 0 was still empty.",
                     "The rows fill one by one from row 0 down. Which row must the first call get?",
                     calls[0].event, square);
}

MaybeFinding rowOutOfTurn(const Step& step) {
    const Square square = step.event().square;
    const int next = step.state.board.count();
    if (square.row == next) return std::nullopt;
    const std::optional<std::size_t> removal = step.state.lastRemove;
    if (removal && square.row > 0 && step.trace.events[*removal].square.row == square.row - 1) {
        return step.find(Mistake::searchOrder,
                         "The queen of " + rowText(square.row - 1) + " was taken back before " +
                             rowText(square.row) + " got its queen.",
                         "What must be on the board while the rows below are being filled?",
                         *removal, square);
    }
    return step.find(Mistake::searchOrder,
                     std::string(next == 0 && !removal ? "The first" : "The next") +
                         " queen went to " + toText(square) + " while " + rowText(next) +
                         " was still empty.",
                     "The rows fill one by one from row 0 down. Which row does solve start with, "
                     "which row comes next, and is each queen added before that call?",
                     step.index, square);
}

MaybeFinding builtOnRefusedSquare(const Step& step) {
    const int row = step.event().square.row;
    if (step.goal != Goal::solve || row < 1 || row > step.state.size) return std::nullopt;
    const std::optional<Square> above = step.state.board.queenInRow(row - 1);
    if (!above || !step.state.wasRefused(*above)) return std::nullopt;
    return step.find(Mistake::resultIgnored,
                     "locationIsOK refused " + toText(*above) +
                         ", but the search left a queen there and went on to the next row.",
                     "What does your code do when the answer is false? Look closely at what the "
                     "`if` covers.",
                     step.state.row(row - 1).lastAdd, above);
}

// A queen leaves a board that was complete.
MaybeFinding solutionUndone(const Step& step) {
    const SearchState& state = step.state;
    if (state.askPastLastRow) {
        const Square asked = step.trace.events[*state.askPastLastRow].square;
        Finding late = pastTheLastRow(step, "asked about " + toText(asked), *state.askPastLastRow);
        late.moment = *state.askPastLastRow;
        return late;
    }
    if (step.goal != Goal::solve) return std::nullopt;
    const bool justReturned =
        state.lastLeave && *state.lastLeave > state.row(state.size - 1).lastAdd;
    const Event& leave = step.trace.events[state.lastLeave.value_or(step.index)];
    if (justReturned && leave.value == 0 && leave.square.row >= state.size) {
        return step.find(Mistake::baseCase,
                         "Every row had its queen, but " + placeQueenText(leave.square.row) +
                             " returned false, so the search took the solution apart.",
                         "With no rows left to fill, has the search failed or succeeded?",
                         *state.lastLeave);
    }
    return step.find(
        Mistake::resultIgnored,
        "Every row had its queen, but the search carried on and took back the one at " +
            toText(step.event().square) + ".",
        "The call for the next row reports whether it worked. What does your code do "
        "with that answer?",
        justReturned ? *state.lastLeave : step.index, step.event().square);
}

}  // namespace

Finding Step::find(const char* mistake, std::string happened, std::string think, std::size_t blamed,
                   std::optional<Square> marked) const {
    const Place place = placeOfEvent(trace, blamed);
    return {.mistake = mistake,
            .happened = std::move(happened),
            .picture = {.size = state.size, .pieces = state.board.queens(), .marked = marked},
            .think = std::move(think),
            .place = place.line > 0 ? place : placeOfFunction(trace, Function::placeQueen),
            .moment = index};
}

MaybeFinding checkAdd(const Step& step) {
    if (step.goal != Goal::showOneQueen) {
        if (MaybeFinding start = startsWithWrongRow(step)) return start;
        if (MaybeFinding elsewhere = queenInAnothersRow(step)) return elsewhere;
    }
    if (!onBoard(step.event().square, step.state.size)) return addOffTheBoard(step);
    if (MaybeFinding second = secondQueenInRow(step)) return second;
    if (step.goal == Goal::showOneQueen) return std::nullopt;
    if (MaybeFinding outOfTurn = rowOutOfTurn(step)) return outOfTurn;
    return builtOnRefusedSquare(step);
}

MaybeFinding checkAsk(const Step& step) {
    if (step.goal == Goal::showOneQueen) return std::nullopt;
    const Square square = step.event().square;
    const SearchState& state = step.state;
    if (MaybeFinding start = startsWithWrongRow(step)) return start;
    // A search may look ahead, or run past the edge, but not once it has turned back.
    if (!state.calls.empty() && state.calls.back().lastInnerLeave) {
        if (MaybeFinding elsewhere = queenInAnothersRow(step)) return elsewhere;
    }
    if (!onBoard(square, state.size)) return std::nullopt;
    if (state.board.queenInRow(square.row)) {
        if (MaybeFinding repeats = callRepeatsItsRow(step)) return repeats;
    }
    if (square.row > state.board.count() && state.board.count() == 0 && !state.lastRemove) {
        return step.find(
            Mistake::searchOrder,
            "The search asked about " + toText(square) + " while row 0 was still empty.",
            "The rows fill one by one from row 0 down. Which row does solve start "
            "with, and is each queen added before the next row is tried? A Location "
            "takes the row first.",
            step.index, square);
    }
    return builtOnRefusedSquare(step);
}

MaybeFinding checkRemove(const Step& step) {
    const SearchState& state = step.state;
    if (step.goal == Goal::showOneQueen || state.board.count() == 0) return std::nullopt;
    if (state.isSolved()) {
        if (MaybeFinding undone = solutionUndone(step)) return undone;
    }
    const Square square = step.event().square;
    const Square latest = state.board.queens().back();
    if (square == latest) return std::nullopt;
    return step.find(Mistake::noUndo,
                     "The queen at " + toText(latest) + " was not taken back: the one at " +
                         toText(square) + " left first, though she came earlier.",
                     "Each call should take back the very queen that it added. Which paths "
                     "through your code skip that?",
                     state.row(latest.row).lastAdd, latest);
}

}  // namespace kit
