// Exercise 1 asks no more than its step does, and a finished search still passes.
#include "kit/suite/suite.hpp"

#include <utility>

#include "kit/explain/attempts.hpp"

using namespace kit;

static const Trace& counting(const Scenario& given) {
    return run({.action = Action::countQueens, .size = given.size, .boards = given.boards});
}

static const Trace& searching(const Scenario& given) {
    return runOwnSolve(solveWith(Script::everythingOK, given.size));
}

static bool isAlwaysZero(const Trace& trace) {
    for (const Event& event : trace.events) {
        if (event.kind == EventKind::count && event.value != 0) return false;
    }
    return true;
}

static MaybeFinding wrongCount(const Trace& trace) {
    if (MaybeFinding ending = explainEnding(trace)) return ending;
    const int size = trace.scenario.size;
    const std::size_t first = findEvent(trace, EventKind::count);
    for (const std::size_t i : {first, findEvent(trace, EventKind::count, first + 1)}) {
        const int said = i < trace.events.size() ? trace.events[i].value : 0;
        if (said == size) continue;
        const Board board = boardBefore(trace, i);
        const bool isStub = isAlwaysZero(trace) && !mentions(trace, Function::numQueens, {"board"});
        return Finding{
            .mistake = isStub ? Mistake::notStarted : Mistake::queenCount,
            .happened = "numQueens() returned " + std::to_string(said) + " for this board, which " +
                        "needs " + queensText(size) + " and holds " + queensText(board.count()) +
                        " so far.",
            .picture = {.size = size, .pieces = board.queens()},
            .think = "It is the number to be placed in all. What can `board` tell you about that?",
            .place = placeOfFunction(trace, Function::numQueens),
            .moment = i};
    }
    return std::nullopt;
}

SCORED_TEST(NumQueensIsTheBoardSize, roomy, roomyCases) {
    const Trace& trace = counting(given);
    if (MaybeFinding wrong = wrongCount(trace))
        fail(trace, *wrong, "the board's size, both times.");
}

static MaybeFinding wrongRemoval(const Trace& trace) {
    if (MaybeFinding ending = explainEnding(trace)) return ending;
    std::vector<Square> queens = squaresOf(trace.scenario.boards.front());
    std::size_t call = findEvent(trace, EventKind::request);
    if (boardBefore(trace, call).queens() != queens) {
        return atTheEnd(
            trace, Mistake::wrongResult, "addQueen did not put its queen on its square.",
            "addQueen was written for you. Has it been changed?", Function::removeQueen);
    }
    while (!queens.empty()) {
        const Square target = queens.back();
        queens.pop_back();
        const std::size_t asked = call;
        call = findEvent(trace, EventKind::request, asked + 1);
        const Board after = boardBefore(trace, call);
        if (after.queens() == queens) continue;
        return Finding{
            .mistake = after.has(target) ? Mistake::noUndo : Mistake::wrongResult,
            .happened = "After removeQueen was called for " + toText(target) + ", " +
                        (after.has(target) ? "that queen was still on the board."
                                           : "other squares had changed too."),
            .picture = {trace.scenario.size, after.queens(), target},
            .think = "addQueen asks `board` to do its work. What can `board` do for this one?",
            .place = placeOfFunction(trace, Function::removeQueen),
            .moment = asked};
    }
    return std::nullopt;
}

SCORED_TEST(RemoveQueenTakesOneQueenOff, roomy, roomyCases) {
    Scenario scenario{Action::removeQueens, given.size, Script::everythingOK, given.boards};
    const Trace& trace = run(scenario);
    MaybeFinding wrong = wrongRemoval(trace);
    scenario.warmUp = true;
    if (!wrong) return;
    if (!wrongRemoval(run(scenario))) return passBy(run(scenario), trace);
    const bool isStub = wrong->mistake == Mistake::noUndo &&
                        countEvents(trace, EventKind::remove) == 0 &&
                        !mentions(trace, Function::removeQueen, {"board"}) &&
                        countEvents(searching(given), EventKind::add) == 0;
    if (isStub) wrong->mistake = Mistake::notStarted;
    fail(trace, *wrong, "each call takes off the queen it names, and no other.");
}

// Code that goes on to a second queen is past this step, and later exercises judge what it does.
static bool showsAQueen(const Trace& trace) {
    const std::size_t adds = countEvents(trace, EventKind::add);
    const bool goesOn = adds + countEvents(trace, EventKind::refusedAdd) > 1 ||
                        countEvents(trace, EventKind::call) > 1 ||
                        countEvents(trace, EventKind::ask) > 0;
    const bool vanishes = trace.ending == Ending::returned && finalBoard(trace).count() == 0;
    return adds > 0 && (goesOn || vanishes);
}

SCORED_TEST(SolveShowsAQueen, roomy, roomyCases) {
    const char* const expected = "solve calls placeQueen, and a queen appears and disappears.";
    const Trace& trace = searching(given);
    if (!showsAQueen(trace)) {
        const bool idle = trace.ending == Ending::returned && finalBoard(trace).count() == 0;
        const MaybeFinding count = idle ? wrongCount(counting(given)) : std::nullopt;
        if (count) return fail(counting(given), *count, "placeQueen can rely on numQueens().");
        // Finished code fails here too, if it goes wrong before its first queen.
        Finding finding = explainSearch(trace, Goal::showOneQueen, "No queen came and went.");
        const bool searches = hasSearchLoop(trace) || triesSeveralColumns(trace);
        if (searches && finding.mistake == Mistake::wrongResult)
            finding.laterFault = Finding::LaterFault::yes;
        return fail(trace, finding,
                    searches || trace.ending != Ending::returned
                        ? "solve() puts queens on the board, and comes to an end."
                        : expected);
    }
    // Not every call can be caught, so try placeQueen itself before saying that it is unused.
    if (countEvents(trace, EventKind::call) > 0) return;
    for (const bool warmUp : {false, true}) {
        const Scenario direct{Action::placeFirstRow, given.size, Script::everythingOK, {}, warmUp};
        if (countEvents(run(direct), EventKind::add) > 0) return;
    }
    fail(trace,
         atTheEnd(trace, Mistake::wrongResult, "solve adds a queen, but placeQueen adds none.",
                  "The later steps all build on placeQueen. Which function should do the placing?",
                  Function::placeQueen),
         expected);
}

SCORED_TEST(NeedsNoNewInstanceVariable, roomy, roomyCases) {
    const char* const expected = "numQueens works with only `board` and `display`.";
    const Trace& trace = counting(given);
    // The skeleton has no new variable either, and must earn nothing.
    if (isAlwaysZero(trace) && countEvents(searching(given), EventKind::add) == 0)
        return fail(trace, wrongCount(trace).value_or(Finding{}), expected);
    const std::size_t fields = findEvent(trace, EventKind::fields);
    if (fields < trace.events.size() && trace.events[fields].value <= 0) return;
    fail(trace,
         {.mistake = Mistake::extraField,
          .happened = "The class NQueens has a new instance variable in nqueens.hpp.",
          .think = "The board already knows its size and where its queens are. Could you ask it, "
                   "or use a local variable or a parameter?",
          .moment = fields},
         expected);
}
