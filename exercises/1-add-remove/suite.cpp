// Exercise 1 asks no more than its step does, and a finished search still passes.
#include "kit/suite/suite.hpp"

using namespace kit;

static const Trace& counting(const Scenario& given) {
    return run({Action::countQueens, given.size, Script::own, given.boards});
}

static const Trace& searching(const Scenario& given) {
    return runOwnSolve(solveWith(Script::everythingOK, given.size));
}

SCORED_TEST(NumQueensIsTheBoardSize, roomy, roomyCases) {
    const Trace& trace = counting(given);
    if (MaybeFinding wrong = wrongCount(trace))
        fail(trace, *wrong, "the board's size, both times.");
}

SCORED_TEST(RemoveQueenTakesOneQueenOff, roomy, roomyCases) {
    Scenario scenario{Action::removeQueens, given.size, Script::everythingOK, given.boards};
    const Trace& trace = run(scenario);
    MaybeFinding wrong = wrongRemoval(trace);
    scenario.warmUp = true;
    if (!wrong) return;
    if (!wrongRemoval(run(scenario))) return passBy(run(scenario), trace);
    const bool isStub = wrong->mistake == Mistake::noUndo && !hasEvent(trace, EventKind::remove) &&
                        !mentions(trace, "removeQueen", {"board"}) &&
                        !hasEvent(searching(given), EventKind::add);
    if (isStub) wrong->mistake = Mistake::notStarted;
    fail(trace, *wrong, "each call takes off the queen it names, and no other.");
}

// Code that goes on to a second queen is past this step, and later exercises judge what it does.
static bool showsAQueen(const Trace& trace) {
    const std::size_t adds = countEvents(trace, EventKind::add);
    const bool goesOn = adds + countEvents(trace, EventKind::refusedAdd) > 1 ||
                        countEvents(trace, EventKind::call) > 1 || hasEvent(trace, EventKind::ask);
    return adds > 0 && (goesOn || endsEmpty(trace));
}

SCORED_TEST(SolveShowsAQueen, roomy, roomyCases) {
    const char* const expected = "solve calls placeQueen, and a queen appears and disappears.";
    const Trace& trace = searching(given);
    if (!showsAQueen(trace)) {
        const MaybeFinding count = endsEmpty(trace) ? wrongCount(counting(given)) : std::nullopt;
        if (count) return fail(counting(given), *count, "placeQueen can rely on numQueens().");
        // Finished code fails here too, if it goes wrong before its first queen.
        Finding finding = explainSearch(trace, Goal::showOneQueen, "No queen came and went.");
        const bool searches = hasSearchLoop(trace) || triesSeveralColumns(trace);
        if (searches && finding.mistake == Mistake::wrongResult)
            finding.laterFault = Finding::LaterFault::yes;
        return fail(trace, finding,
                    searches || !trace.returned()
                        ? "solve() puts queens on the board, and comes to an end."
                        : expected);
    }
    // Not every call can be caught, so try placeQueen itself before saying that it is unused.
    if (hasEvent(trace, EventKind::call)) return;
    for (const bool warmUp : {false, true}) {
        const Scenario direct{Action::placeFirstRow, given.size, Script::everythingOK, {}, warmUp};
        if (hasEvent(run(direct), EventKind::add)) return;
    }
    fail(trace,
         atTheEnd(trace, Mistake::wrongResult, "solve adds a queen, but placeQueen adds none.",
                  "The later steps all build on placeQueen. Which function should do the placing?"),
         expected);
}

SCORED_TEST(NeedsNoNewInstanceVariable, roomy, roomyCases) {
    const char* const expected = "numQueens works with only `board` and `display`.";
    const Trace& trace = counting(given);
    // The skeleton has no new variable either, and must earn nothing.
    if (countsOnlyZero(trace) && !hasEvent(searching(given), EventKind::add))
        return fail(trace, wrongCount(trace).value_or(Finding{}), expected);
    const EventIndex fields = findEvent(trace, EventKind::fields);
    if (fields < trace.events.size() && trace.events[fields].value <= 0) return;
    fail(trace,
         {.mistake = Mistake::extraField,
          .happened = "The class NQueens has a new instance variable in nqueens.hpp.",
          .think = "The board already knows its size and where its queens are. Could you ask it, "
                   "or use a local variable or a parameter?",
          .moment = fields},
         expected);
}
