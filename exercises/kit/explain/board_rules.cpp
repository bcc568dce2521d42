// Rules for where and when queens are added and removed.
#include "kit/explain/search_rules.hpp"

namespace kit {
namespace {

Finding pastTheLastRow(const Step& step, const std::string& deed, EventIndex blamed) {
    return step.find(Mistake::baseCase,
                     phrase("The search went on past the edge of the board: it ", deed,
                            ", but the rows are 0 to ", step.size - 1, "."),
                     "For which row is there nothing left to place, and what does placeQueen do "
                     "when it is called for that row?",
                     blamed);
}

MaybeFinding addOffTheBoard(const Step& step) {
    if (onBoard(step.square, step.size)) return std::nullopt;
    const std::string deed = "tried to add a queen at " + toText(step.square);
    const bool hasBegun = step.board.count() > 0;
    if (hasBegun && step.square.row >= step.size) return pastTheLastRow(step, deed, step.index);
    if (hasBegun && step.square.row < 0) {
        return step.find(
            Mistake::searchOrder, "The search went up and off the board: it " + deed + ".",
            "The rows fill from row 0 down. Which row does the inner call need?", step.index);
    }
    return step.find(Mistake::crash,
                     "Your code " + deed + ", which is off the board, so the board threw an error.",
                     phrase("Rows and columns both run from 0 to ", step.size - 1,
                            ". Where does this number come from?"),
                     step.index);
}

// The square's row has a queen already, and the innermost call has the same row as its caller.
MaybeFinding callRepeatsItsRow(const Step& step) {
    const std::vector<Step::Call>& calls = step.calls;
    if (calls.size() < 2 || calls.back().row != calls[calls.size() - 2].row ||
        !step.board.queenInRow(step.square.row))
        return std::nullopt;
    const std::string call = placeQueenText(calls.back().row);
    return step.find(
        Mistake::endlessRecursion,
        "The recursion gets no closer to the last row: " + call + " -> " + call + " -> ...",
        "Which row does the inner call need, and which value does it really get?",
        calls.back().event);
}

// Only for a search that makes one call a row, counting from 0; a helper may do as it likes.
MaybeFinding queenInAnothersRow(const Step& step) {
    const int next = step.board.count();
    if (std::ssize(step.calls) != next + 1 || step.calls.back().row != next ||
        step.square.row == next)
        return std::nullopt;
    return step.find(Mistake::searchOrder,
                     phrase(placeQueenText(next), " went for ", step.square,
                            ", which is not in row ", next, "."),
                     "A Location takes the row first, then the column. Is it made from `row`, and "
                     "does anything change `row`?",
                     step.index, step.square);
}

MaybeFinding secondQueenInRow(const Step& step) {
    const std::optional<Square> first = step.board.queenInRow(step.square.row);
    if (!first) return std::nullopt;
    const EventIndex firstAdd = step.row(step.square.row).lastAdd;
    if (step.isSolved() && step.everAsked && step.lastLeave > firstAdd &&
        step.trace.events[*step.lastLeave].value != 0) {
        return step.find(Mistake::resultIgnored,
                         phrase("Every row had its queen, but the search went on, and tried ",
                                step.square, " as well."),
                         "A call of placeQueen had reported success. What should stop the loop "
                         "that made that call?",
                         *step.lastLeave, step.square);
    }
    return step.find(
        Mistake::noUndo,
        phrase("The queen at ", *first,
               " was never taken back: she was still there when another was added to her row, at ",
               step.square, "."),
        "When a square leads nowhere, what must the board look like before the next "
        "one is tried?",
        firstAdd, first);
}

// The search does just what its first call was asked to do, but that call is not for row 0.
MaybeFinding startsWithWrongRow(const Step& step) {
    const int row = step.square.row;
    if (step.calls.size() != 1 || step.lastLeave || step.calls[0].row != row || row == 0 ||
        step.board.count() > 0 || !onBoard(step.square, step.size))
        return std::nullopt;
    return step.find(Mistake::searchOrder,
                     phrase("The search began with ", placeQueenText(row), ", so it went for ",
                            step.square, " while row 0 was still empty."),
                     "The rows fill one by one from row 0 down. Which row must the first call get?",
                     step.calls[0].event, step.square);
}

MaybeFinding rowOutOfTurn(const Step& step) {
    const int row = step.square.row;
    const int next = step.board.count();
    if (row == next) return std::nullopt;
    if (step.lastRemove && step.trace.events[*step.lastRemove].square.row == row - 1) {
        return step.find(Mistake::searchOrder,
                         phrase("The queen of row ", row - 1, " was taken back before row ", row,
                                " got its queen."),
                         "What must be on the board while the rows below are being filled?",
                         *step.lastRemove, step.square);
    }
    return step.find(
        Mistake::searchOrder,
        phrase(next == 0 && !step.lastRemove ? "The first" : "The next", " queen went to ",
               step.square, " while row ", next, " was still empty."),
        "The rows fill one by one from row 0 down. Which row does solve start with, "
        "which row comes next, and is each queen added before that call?",
        step.index, step.square);
}

MaybeFinding asksBeforeRowZero(const Step& step) {
    if (step.square.row == 0 || step.board.count() > 0 || step.lastRemove) return std::nullopt;
    return step.find(
        Mistake::searchOrder,
        phrase("The search asked about ", step.square, " while row 0 was still empty."),
        "The rows fill one by one from row 0 down. Which row does solve start with, and is each "
        "queen added before the next row is tried? A Location takes the row first.",
        step.index, step.square);
}

MaybeFinding builtOnRefusedSquare(const Step& step) {
    if (step.goal != Goal::solve) return std::nullopt;
    const std::optional<Square> above = step.board.queenInRow(step.square.row - 1);
    if (!above || !step.wasRefused(*above)) return std::nullopt;
    return step.find(Mistake::resultIgnored,
                     phrase("locationIsOK refused ", *above,
                            ", but the search left a queen there and went on to the next row."),
                     "What does your code do when the answer is false? Look closely at what the "
                     "`if` covers.",
                     step.row(above->row).lastAdd, above);
}

// A queen leaves a board that was complete.
MaybeFinding solutionUndone(const Step& step) {
    if (!step.isSolved()) return std::nullopt;
    if (const std::optional<EventIndex> ask = step.askPastLastRow) {
        Finding late =
            pastTheLastRow(step, "asked about " + toText(step.trace.events[*ask].square), *ask);
        late.moment = *ask;
        return late;
    }
    if (step.goal != Goal::solve) return std::nullopt;
    const bool justReturned = step.lastLeave > step.row(step.size - 1).lastAdd;
    const EventIndex blamed = justReturned ? *step.lastLeave : step.index;
    const Event& leave = step.trace.events[blamed];
    if (justReturned && leave.value == 0 && leave.square.row >= step.size) {
        return step.find(Mistake::baseCase,
                         "Every row had its queen, but " + placeQueenText(leave.square.row) +
                             " returned false, so the search took the solution apart.",
                         "With no rows left to fill, has the search failed or succeeded?", blamed);
    }
    return step.find(
        Mistake::resultIgnored,
        phrase("Every row had its queen, but the search carried on and took back the one at ",
               step.square, "."),
        "The call for the next row reports whether it worked. What does your code do with that "
        "answer?",
        blamed, step.square);
}

MaybeFinding removedOutOfTurn(const Step& step) {
    const Square latest = step.board.queens().back();
    if (step.square == latest) return std::nullopt;
    return step.find(Mistake::noUndo,
                     phrase("The queen at ", latest, " was not taken back: the one at ",
                            step.square, " left first, though she came earlier."),
                     "Each call should take back the very queen that it added. Which paths "
                     "through your code skip that?",
                     step.row(latest.row).lastAdd, latest);
}

}  // namespace

MaybeFinding checkAdd(const Step& step) {
    if (step.goal == Goal::showOneQueen)
        return firstFinding(step, {addOffTheBoard, callRepeatsItsRow, secondQueenInRow});
    return firstFinding(step,
                        {startsWithWrongRow, queenInAnothersRow, addOffTheBoard, callRepeatsItsRow,
                         secondQueenInRow, rowOutOfTurn, builtOnRefusedSquare});
}

MaybeFinding checkAsk(const Step& step) {
    if (step.goal == Goal::showOneQueen) return std::nullopt;
    // A search may look ahead, or run past the edge, but not once it has turned back.
    if (!step.calls.empty() && step.calls.back().lastInnerLeave) {
        if (MaybeFinding elsewhere = queenInAnothersRow(step)) return elsewhere;
    }
    if (!onBoard(step.square, step.size)) return std::nullopt;
    return firstFinding(
        step, {startsWithWrongRow, callRepeatsItsRow, asksBeforeRowZero, builtOnRefusedSquare});
}

MaybeFinding checkRemove(const Step& step) {
    if (step.goal == Goal::showOneQueen || step.board.count() == 0) return std::nullopt;
    return firstFinding(step, {solutionUndone, removedOutOfTurn});
}

}  // namespace kit
