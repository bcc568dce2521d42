// Rules for calls of placeQueen, for what it and solve return, and for the board that they leave.
#include "kit/explain/search_rules.hpp"

namespace kit {
namespace {

bool isSolve(const Step& step) {
    return step.event.kind == EventKind::result;
}

Step::Call returningCall(const Step& step) {
    if (isSolve(step) || step.calls.empty()) return {.lastInnerLeave = step.lastLeave};
    return step.calls.back();
}

bool leavesAQueen(const Step& step) {
    return step.board.count() > returningCall(step).queensAtEntry;
}

std::string returnText(const Step& step) {
    return (isSolve(step) ? "solve()" : placeQueenText(step.square.row)) + " returned " +
           truthText(step.event.value);
}

MaybeFinding contradictsInnerCall(const Step& step) {
    const bool said = step.event.value != 0;
    // In exercise 2 a result only matters if it comes with a queen left behind.
    const bool matters = step.goal == Goal::solve || (said && step.everAsked && leavesAQueen(step));
    const std::optional<EventIndex> inner = returningCall(step).lastInnerLeave;
    if (!matters || !inner) return std::nullopt;
    const Event& leave = step.trace.events[*inner];
    if ((leave.value != 0) == said || step.isSolved() == said) return std::nullopt;
    return step.find(
        Mistake::resultIgnored,
        phrase(returnText(step), ", although its call of ", placeQueenText(leave.square.row),
               " had returned ", truthText(leave.value), "."),
        "That call reports whether it worked. What does your code do with the answer?", *inner);
}

// The search turned back, or claimed success, without trying any square of the next row.
MaybeFinding nextRowNeverTried(const Step& step) {
    const int next = step.board.count();
    if (next == 0 || next >= step.size || step.row(next).tried != 0) return std::nullopt;
    const bool calledForIt = !isSolve(step) && step.square.row == next;
    if (!calledForIt && step.event.value == 0) return std::nullopt;
    const std::string happened =
        phrase(returnText(step), " without trying any square of row ", next, ".");
    if (next == 1 && !calledForIt) {
        return step.find(Mistake::notRecursive, happened,
                         "Once this row has its queen, who places all the others?", noEvent);
    }
    return step.find(Mistake::baseCase, happened,
                     phrase("The rows are 0 to ", step.size - 1,
                            ", and each needs a queen. For which row does your recursion stop?"),
                     noEvent);
}

// The line that led to an add, in the function that then recurses: a helper may only add and show.
std::optional<Place> whereSearchAdded(const Trace& trace, EventIndex add) {
    const EventIndex call = findEvent(trace, EventKind::call, add);
    if (call == trace.events.size()) return std::nullopt;
    for (const Place& added : callStack(trace, trace.events[add].frame)) {
        for (const Place& called : callStack(trace, trace.events[call].frame)) {
            if (added.function == called.function) return added;
        }
    }
    return std::nullopt;
}

MaybeFinding leavesQueenBehind(const Step& step) {
    if (!leavesAQueen(step)) return std::nullopt;
    if (step.goal == Goal::solve && step.isSolved()) {
        return step.find(Mistake::baseCase,
                         returnText(step) + ", although every row had its queen.",
                         "With no rows left to fill, has the search failed or succeeded?", noEvent);
    }
    const Square left = step.board.queens().back();
    const EventIndex add = step.row(left.row).lastAdd;
    Finding finding =
        step.find(Mistake::noUndo,
                  phrase("The queen at ", left, " was never taken back: ", returnText(step),
                         " and left her on the board."),
                  "A call that does not succeed must leave the board as it found it. Which "
                  "path through your code does not?",
                  add, left);
    finding.place = whereSearchAdded(step.trace, add).value_or(finding.place);
    return finding;
}

MaybeFinding gaveUpTooSoon(const Step& step) {
    if (step.board.count() >= step.size || !step.everAsked) return std::nullopt;
    const Step::Row& seen = step.row(step.board.count());
    for (Square at{step.board.count(), 0}; at.col < step.size; at.col++) {
        if (among(step.trace.scenario.walls, at)) continue;
        if ((seen.allowed & ~seen.added & columnBit(at.col)) != 0) {
            return step.find(Mistake::resultIgnored,
                             phrase("locationIsOK allowed ", at, ", but ", returnText(step),
                                    " without putting a queen there."),
                             "What does your code do when the answer is true?", noEvent, at);
        }
        if ((seen.tried & columnBit(at.col)) == 0) {
            return step.find(Mistake::wrongResult,
                             phrase(returnText(step), " without ever trying ", at, "."),
                             "A row has failed only when all its columns have. Where does "
                             "your loop start and stop, and what can end it early?",
                             noEvent, at);
        }
    }
    return std::nullopt;
}

MaybeFinding goesOnWithNoQueen(const Step& step) {
    const int above = step.square.row - 1;
    if (step.goal != Goal::solve || step.calls.empty() || step.calls.back().row != above ||
        above < 0 || above >= step.size || step.board.queenInRow(above) ||
        step.row(above).refused == 0 || step.row(above).allowed != 0)
        return std::nullopt;
    return step.find(
        Mistake::resultIgnored,
        phrase("locationIsOK had refused a square of row ", above, ", but ",
               placeQueenText(above + 1), " was called all the same, with no queen in that row."),
        "Which of your lines should run only for a square that is allowed? Look "
        "closely at what the `if` covers.",
        step.index);
}

MaybeFinding callsAgainAtOnce(const Step& step) {
    if (step.goal == Goal::showOneQueen || !step.lastLeave) return std::nullopt;
    EventIndex previous = step.index - 1;
    while (step.trace.events[previous].kind == EventKind::show) previous--;
    if (previous != step.lastLeave || step.trace.events[previous].square.row != step.square.row)
        return std::nullopt;
    return step.find(
        Mistake::resultIgnored,
        placeQueenText(step.square.row) + " had just returned, and was called again straight away.",
        "Each call runs the whole search below it. What became of the first one's answer?",
        previous);
}

}  // namespace

MaybeFinding checkCall(const Step& step) {
    return firstFinding(step, {goesOnWithNoQueen, callsAgainAtOnce});
}

MaybeFinding checkReturn(const Step& step) {
    if (step.goal == Goal::showOneQueen) return leavesQueenBehind(step);
    if (MaybeFinding found = firstFinding(step, {contradictsInnerCall, nextRowNeverTried}))
        return found;
    const bool said = step.event.value != 0;
    if (said && step.isSolved()) return std::nullopt;
    if (step.goal == Goal::visitRows) return leavesQueenBehind(step);
    if (!said) return firstFinding(step, {leavesQueenBehind, gaveUpTooSoon});
    return step.find(Mistake::resultIgnored, returnText(step) + ", but the board is not solved.",
                     "When may this function say true, and how does it know?", noEvent);
}

}  // namespace kit
