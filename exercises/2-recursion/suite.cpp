// Exercise 2 replaces locationIsOK, and judges only how the queens come and go. Every test needs
// recursion, since a loop can make them come and go in the same order.
#include "kit/suite/suite.hpp"

using namespace kit;

// The add that first gives every row a queen, or events.size().
static EventIndex momentOfFullBoard(const Trace& trace) {
    Board board;
    for (const Event& event : trace.events) {
        board.apply(event);
        if (board.isFull(trace.scenario.size)) return trace.indexOf(event);
    }
    return trace.events.size();
}

// Never two queens at once, and no placeQueen inside another.
static bool stillAtStepOne(const Trace& trace) {
    Board board;
    OpenCalls calls;
    for (const Event& event : trace.events) {
        board.apply(event);
        calls.apply(event);
        if (board.count() > 1 || calls.rows.size() > 1) return false;
    }
    return endsEmpty(trace) && hasEvent(trace, EventKind::add) &&
           !mentions(trace, "placeQueen", {"placeQueen"});
}

// Code that reacts to a dead end is at work on exercise 3, and is best explained by its rules.
static bool searchesAlready(const Trace& trace) {
    return trace.scenario.script == Script::deadEnd && hasEvent(trace, EventKind::ask) &&
           (resultOf(trace) > 0 || triesSeveralColumns(trace));
}

// In a search over the columns, any mistake but this exercise's own is one of backtracking.
static bool isFaultOfBacktracking(const Finding& finding) {
    const Trace& deadEnd = run(solveWith(Script::deadEnd, 8));
    const bool searches =
        searchesAlready(deadEnd) || (hasEvent(deadEnd, EventKind::ask) && hasSearchLoop(deadEnd));
    const std::set<std::string> ownMistakes = {Mistake::baseCase, Mistake::searchOrder,
                                               Mistake::endlessRecursion, Mistake::notRecursive};
    return searches && !ownMistakes.contains(finding.mistake);
}

static void failRecursion(const Trace& trace, const std::string& facts, const char* expected) {
    if (stillAtStepOne(trace)) {
        return fail(
            trace,
            atTheEnd(trace, Mistake::notStarted, "There is never more than one queen on the board.",
                     "Once this row has its queen, who could place the next row's?"),
            expected);
    }
    Finding finding =
        explainSearch(trace, searchesAlready(trace) ? Goal::solve : Goal::visitRows, facts);
    if (isFaultOfBacktracking(finding)) finding.laterFault = Finding::LaterFault::yes;
    fail(trace, finding, expected);
}

SCORED_TEST(FillsEveryRowFromTheTop, roomy, roomyCases) {
    if (failsForNoRecursion(given.size)) return;
    const Trace& trace = run(solveWith(Script::everythingOK, given.size));
    const Board board = boardBefore(trace, momentOfFullBoard(trace) + 1);
    const std::optional<Columns> columns = board.columnsAbove(given.size);
    if (columns && board.queens() == squaresOf(*columns)) return;
    failRecursion(trace, "The rows never all held a queen at once, added from the top down.",
                  "queens appear row by row, from row 0 to the last.");
}

SCORED_TEST(StopsAfterTheLastRow, roomy, roomyCases) {
    if (failsForNoRecursion(given.size)) return;
    const Trace& trace = run(solveWith(Script::everythingOK, given.size));
    const EventIndex full = momentOfFullBoard(trace);
    const EventIndex turn = findEvent(trace, EventKind::remove, full);
    const bool turnsBack = turn < trace.events.size();
    bool wentOn = findEvent(trace, EventKind::add, full + 1) < turn;
    for (EventIndex i = full; turnsBack && i < turn; i++) {
        const Event& event = trace.events[i];
        wentOn = wentOn || (event.kind == EventKind::ask && event.square.row >= given.size);
    }
    if (full < trace.events.size() && !wentOn && (turnsBack || trace.returned())) {
        return;
    }
    failRecursion(trace, "The search did not stop with one queen in each row.",
                  "once the last row has its queen, the recursion goes no deeper.");
}

SCORED_TEST(TakesQueensBackInReverse, roomy, roomyCases) {
    if (failsForNoRecursion(given.size)) return;
    const Trace& trace = run(solveWith(Script::deadEnd, given.size));
    Board board;
    bool deepEnough = false;
    bool inReverse = true;
    for (const Event& event : trace.events) {
        if (event.kind == EventKind::remove) {
            inReverse = inReverse && board.count() > 0 && board.queens().back() == event.square;
        }
        board.apply(event);
        deepEnough = deepEnough || board.columnsAbove(given.size - 1).has_value();
    }
    if (deepEnough && inReverse && endsEmpty(trace)) return;
    const char* const expected =
        searchesAlready(trace) ? "this search cannot succeed, so it takes every queen back."
                               : "the queens vanish in reverse order, and the board ends empty.";
    if (trace.returned() && board.isFull(given.size) && !hasEvent(trace, EventKind::ask)) {
        Finding finding =
            atTheEnd(trace, Mistake::noUndo,
                     "No queen was ever taken back, and locationIsOK was never asked.",
                     "In exercise 2, each call removes its own queen. From exercise 3 on, "
                     "they may stay, but only on squares that locationIsOK allows.");
        if (hasSearchLoop(trace)) finding.laterFault = Finding::LaterFault::yes;
        return fail(trace, finding, expected);
    }
    failRecursion(trace, "The queens did not all appear and then vanish, last one first.",
                  expected);
}

// The first and last rows may be special cases, which is why half of the rows are enough.
SCORED_TEST(CallsItselfForTheNextRow, roomy, roomyCases) {
    if (failsForNoRecursion(given.size)) return;
    const Trace& trace = run(solveWith(Script::everythingOK, given.size));
    if (recursionDepth(trace) >= given.size / 2) return;
    failRecursion(trace, "Too few rows got their queen from a call inside the row above's.",
                  "each row's queen is placed by a call inside the row above's.");
}
