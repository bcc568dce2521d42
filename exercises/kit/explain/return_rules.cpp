// Rules for what placeQueen and solve return, and for the board they leave.
#include "kit/explain/search_rules.hpp"

namespace kit {
namespace {

bool isSolve(const Step& step) {
    return step.event().kind == EventKind::result;
}

SearchState::Call returningCall(const Step& step) {
    if (isSolve(step) || step.state.calls.empty()) return {.lastInnerLeave = step.state.lastLeave};
    return step.state.calls.back();
}

std::string returnText(const Step& step) {
    return (isSolve(step) ? "solve()" : placeQueenText(step.event().square.row)) + " returned " +
           (step.event().value != 0 ? "true" : "false");
}

// Points at the function's first line when no event is to blame.
Finding aboutTheFunction(const Step& step, const char* mistake, std::string happened,
                         std::string think, std::optional<Square> marked = {}) {
    return step.find(mistake, std::move(happened), std::move(think), step.trace.events.size(),
                     marked);
}

MaybeFinding contradictsInnerCall(const Step& step) {
    const std::optional<std::size_t> inner = returningCall(step).lastInnerLeave;
    if (!inner) return std::nullopt;
    const Event& leave = step.trace.events[*inner];
    const bool said = step.event().value != 0;
    if ((leave.value != 0) == said || step.state.isSolved() == said) return std::nullopt;
    return step.find(
        Mistake::resultIgnored,
        returnText(step) + ", although its call of " + placeQueenText(leave.square.row) +
            " had returned " + (said ? "false." : "true."),
        "That call reports whether it worked. What does your code do with the answer?", *inner);
}

// The search turned back, or claimed success, without trying any square of the next row.
MaybeFinding nextRowNeverTried(const Step& step) {
    const SearchState& state = step.state;
    const int next = state.board.count();
    if (next == 0 || next >= state.size || state.row(next).tried != 0) return std::nullopt;
    const bool calledForIt = !isSolve(step) && step.event().square.row == next;
    if (!calledForIt && step.event().value == 0) return std::nullopt;
    const std::string happened =
        returnText(step) + " without trying any square of row " + std::to_string(next) + ".";
    if (next == 1 && !calledForIt) {
        return aboutTheFunction(step, Mistake::notRecursive, happened,
                                "Once this row has its queen, who places all the others?");
    }
    return aboutTheFunction(step, Mistake::baseCase, happened,
                            "The rows are 0 to " + std::to_string(state.size - 1) +
                                ", and each needs a queen. For which row does your recursion "
                                "stop?");
}

// The line that led to an add, in the function that then recurses: a helper may only add and show.
Place whereSearchAdded(const Trace& trace, std::size_t add) {
    const std::size_t call = findEvent(trace, EventKind::call, add);
    if (call == trace.events.size()) return {};
    const std::vector<Place> added = callStack(trace, trace.events[add].frame);
    const std::vector<Place> called = callStack(trace, trace.events[call].frame);
    const auto isSameFunction = [](const Place& a, const Place& b) {
        return a.function == b.function;
    };
    const auto place = std::find_first_of(added.begin(), added.end(), called.begin(), called.end(),
                                          isSameFunction);
    return place == added.end() ? Place{} : *place;
}

MaybeFinding leavesQueenBehind(const Step& step) {
    const SearchState& state = step.state;
    const SearchState::Call call = returningCall(step);
    if (state.board.count() <= call.queensAtEntry) return std::nullopt;
    const Square left = state.board.queens().back();
    if (step.goal == Goal::solve && state.isSolved()) {
        return aboutTheFunction(step, Mistake::baseCase,
                                returnText(step) + ", although every row had its queen.",
                                "With no rows left to fill, has the search failed or succeeded?");
    }
    Finding finding =
        step.find(Mistake::noUndo,
                  "The queen at " + toText(left) + " was never taken back: " + returnText(step) +
                      " and left her on the board.",
                  "A call that does not succeed must leave the board as it found it. Which "
                  "path through your code does not?",
                  state.row(left.row).lastAdd, left);
    if (const Place place = whereSearchAdded(step.trace, state.row(left.row).lastAdd);
        place.line > 0)
        finding.place = place;
    return finding;
}

MaybeFinding gaveUpTooSoon(const Step& step) {
    const SearchState& state = step.state;
    const int row = state.board.count();
    if (row >= state.size || !state.everAsked) return std::nullopt;
    const SearchState::Row& seen = state.row(row);
    for (Square at{row, 0}; at.col < state.size; at.col++) {
        if (among(step.trace.scenario.walls, at)) continue;
        const std::uint64_t bit = columnBit(at.col);
        if ((seen.allowed & bit) != 0 && (seen.added & bit) == 0) {
            return aboutTheFunction(step, Mistake::resultIgnored,
                                    "locationIsOK allowed " + toText(at) + ", but " +
                                        returnText(step) + " without putting a queen there.",
                                    "What does your code do when the answer is true?", at);
        }
        if ((seen.tried & bit) == 0) {
            return aboutTheFunction(step, Mistake::wrongResult,
                                    returnText(step) + " without ever trying " + toText(at) + ".",
                                    "A row has failed only when all its columns have. Where does "
                                    "your loop start and stop, and what can end it early?",
                                    at);
        }
    }
    return std::nullopt;
}

MaybeFinding goesOnWithNoQueen(const Step& step) {
    const SearchState& state = step.state;
    const int above = step.event().square.row - 1;
    if (step.goal != Goal::solve || state.calls.empty() || state.calls.back().row != above ||
        above < 0 || above >= state.size || state.board.queenInRow(above) ||
        state.row(above).refused == 0 || state.row(above).allowed != 0) {
        return std::nullopt;
    }
    return step.find(Mistake::resultIgnored,
                     "locationIsOK had refused a square of row " + std::to_string(above) +
                         ", but " + placeQueenText(above + 1) +
                         " was called all the same, with no queen in that row.",
                     "Which of your lines should run only for a square that is allowed? Look "
                     "closely at what the `if` covers.",
                     step.index);
}

}  // namespace

MaybeFinding checkCall(const Step& step) {
    if (MaybeFinding early = goesOnWithNoQueen(step)) return early;
    if (step.goal == Goal::showOneQueen || !step.state.lastLeave) return std::nullopt;
    const std::size_t leave = *step.state.lastLeave;
    const int row = step.event().square.row;
    for (std::size_t i = leave + 1; i < step.index; i++) {
        if (step.trace.events[i].kind != EventKind::show) return std::nullopt;
    }
    if (step.trace.events[leave].square.row != row) return std::nullopt;
    return step.find(
        Mistake::resultIgnored,
        placeQueenText(row) + " had just returned, and was called again straight away.",
        "Each call runs the whole search below it. What became of the first one's answer?", leave);
}

MaybeFinding checkReturn(const Step& step) {
    const bool said = step.event().value != 0;
    if (step.goal == Goal::showOneQueen) return leavesQueenBehind(step);
    if (step.goal == Goal::solve || said) {
        // In exercise 2 a result only matters if it comes with a queen left behind.
        const bool matters = step.goal == Goal::solve || leavesQueenBehind(step).has_value();
        const MaybeFinding contradiction = matters ? contradictsInnerCall(step) : std::nullopt;
        if (contradiction && (step.goal == Goal::solve || step.state.everAsked)) {
            return contradiction;
        }
    }
    if (MaybeFinding untried = nextRowNeverTried(step)) return untried;
    if (step.goal == Goal::visitRows) {
        return said && step.state.isSolved() ? std::nullopt : leavesQueenBehind(step);
    }
    if (said) {
        if (step.state.isSolved()) return std::nullopt;
        return aboutTheFunction(step, Mistake::resultIgnored,
                                returnText(step) + ", but the board is not solved.",
                                "When may this function say true, and how does it know?");
    }
    if (MaybeFinding left = leavesQueenBehind(step)) return left;
    return gaveUpTooSoon(step);
}

}  // namespace kit
