// Checks numQueens and removeQueen, each on its own.
#include "kit/explain/explain.hpp"

namespace kit {

bool countsOnlyZero(const Trace& trace) {
    return allOf(trace.events, [](const Event& event) {
        return event.kind != EventKind::count || event.value == 0;
    });
}

MaybeFinding wrongCount(const Trace& trace) {
    if (!trace.returned()) return explainEnding(trace);
    const int size = trace.scenario.size;
    for (const Event& event : trace.events) {
        if (event.kind != EventKind::count || event.value == size) continue;
        const EventIndex moment = trace.indexOf(event);
        const bool isStub = countsOnlyZero(trace) && !mentions(trace, "numQueens", {"board"});
        return findingAt(
            trace, moment, placeOfFunction(trace, "numQueens"),
            isStub ? Mistake::notStarted : Mistake::queenCount,
            phrase("numQueens() returned ", event.value, " for this board, which needs ",
                   queensText(size), " and holds ", queensText(boardBefore(trace, moment).count()),
                   " so far."),
            "It is the number to be placed in all. What can `board` tell you about that?");
    }
    return std::nullopt;
}

MaybeFinding wrongRemoval(const Trace& trace) {
    if (!trace.returned()) return explainEnding(trace);
    Squares queens = squaresOf(trace.scenario.boards.front());
    EventIndex request = findEvent(trace, EventKind::request);
    if (boardBefore(trace, request).queens() != queens) {
        return atTheEnd(trace, Mistake::wrongResult,
                        "addQueen did not put its queen on its square.",
                        "addQueen was written for you. Has it been changed?", "removeQueen");
    }
    while (!queens.empty()) {
        const Square target = queens.back();
        queens.pop_back();
        const EventIndex moment = request;
        request = findEvent(trace, EventKind::request, moment + 1);
        const Board after = boardBefore(trace, request);
        if (after.queens() == queens) continue;
        Finding finding = findingAt(
            trace, moment, placeOfFunction(trace, "removeQueen"),
            after.has(target) ? Mistake::noUndo : Mistake::wrongResult,
            phrase("After removeQueen was called for ", target,
                   after.has(target) ? ", that queen was still on the board."
                                     : ", other squares had changed too."),
            "addQueen asks `board` to do its work. What can `board` do for this one?", target);
        finding.picture.pieces = after.queens();
        return finding;
    }
    return std::nullopt;
}

}  // namespace kit
