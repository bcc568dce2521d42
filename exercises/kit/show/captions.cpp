// Puts a run into words: its title, its outcome, and a caption for each event.
#include "kit/explain/explain.hpp"

namespace kit {
namespace {

// Adds what there is to say of the board that a real search ended on.
void judgeFinalBoard(const Trace& trace, bool claimsSuccess, RunDescription& shown) {
    const Scenario& scenario = trace.scenario;
    const Squares queens = finalBoard(trace).queens();
    for (const Square queen : queens) {
        for (const Square other : queens) {
            if (linesTo(other, {queen}, scenario.walls).empty()) continue;
            shown.clash = {scenario.size, queens, other, queen, "attacked", scenario.walls};
            shown.outcome.insert(0, phrase("This is no solution: the queens at ", queen, " and ",
                                           other, " attack each other.\n"));
            return;
        }
    }
    if (claimsSuccess && std::ssize(queens) != scenario.size)
        shown.outcome.insert(
            0, "This is no solution: the board needs " + queensText(scenario.size) + ".\n");
    const bool hasNoSolution = (scenario.size == 2 || scenario.size == 3) && scenario.walls.empty();
    if (hasNoSolution && !claimsSuccess && queens.empty())
        shown.praise = "That is right: a board of this size has no solution.\n";
}

// A summary has the three numbers as its `count` events.
std::string costOf(const Trace& trace) {
    std::vector<std::size_t> counts;
    for (const Event& event : trace.events) {
        if (event.kind == EventKind::count) counts.push_back(static_cast<std::size_t>(event.value));
    }
    for (const EventKind kind : countedEvents) counts.push_back(countEvents(trace, kind));
    return phrase("\nIt asked about ", counted(counts[0], "square"), ", placed ",
                  counted(counts[1], "queen"), " and took back ", counts[2], ".");
}

// Says what led to a queen's removal, as far as the events before it show.
std::string whySheGoes(const Trace& trace, EventIndex removal) {
    const Square square = trace.events[removal].square;
    const std::string goes = "queen at " + toText(square) + " is taken back.";
    EventIndex at = removal;
    while (at > 0 && (trace.events[at - 1].kind == EventKind::show ||
                      trace.events[at - 1].kind == EventKind::paint))
        at--;
    if (at == 0) return "The " + goes;
    const Event& cause = trace.events[at - 1];
    const bool isRefusal = cause.kind == EventKind::answer && cause.value == 0;
    const bool searches = findEvent(trace, EventKind::ask) < removal;
    const std::string nextRow = phrase("row ", square.row + 1);
    if (cause.kind == EventKind::leave && cause.square.row == square.row + 1) {
        const std::string call = placeQueenText(cause.square.row);
        if (cause.value == 0 && searches)
            return call + " gave up on " + nextRow + " and returned false, so the " + goes;
        return call + " has returned " + truthText(cause.value) + ". Now the " + goes;
    }
    if (isRefusal && cause.square == square) return "Her square is not OK, so the " + goes;
    if (isRefusal && cause.square.row == square.row + 1)
        return "The search gave up on " + nextRow + ", so the " + goes;
    if (cause.kind == EventKind::remove && cause.square.row == square.row + 1)
        return "The search has gone back from " + nextRow + ", and the " + goes;
    return "The " + goes;
}

}  // namespace

RunDescription describeRun(const Trace& trace) {
    const Scenario& scenario = trace.scenario;
    RunDescription shown{.title = describe(trace)};
    if (scenario.action == Action::askSquares) shown.pace = RunDescription::Pace::questions;
    if (trace.scenarioText == programScenario(scenario.size))
        shown.pace = RunDescription::Pace::program;

    const std::optional<int> result = resultOf(trace);
    if (!result || scenario.action == Action::placeFirstRow) return shown;
    const bool solves =
        scenario.action == Action::solve || scenario.action == Action::summariseSolve;
    shown.outcome = solves ? "solve() returned " + truthText(*result)
                           : phrase(scenario.function, "() returned ", *result);
    shown.outcome += ", with " + queensText(finalBoard(trace).count()) + " on the board.";
    if (solves && scenario.script == Script::own) {
        judgeFinalBoard(trace, *result != 0, shown);
        shown.outcome += costOf(trace);
    }
    return shown;
}

std::string caption(const Trace& trace, EventIndex index) {
    const Event& event = trace.events[index];
    const std::string square = toText(event.square);
    switch (event.kind) {
        using enum EventKind;
        case add:
            return "A queen is added at " + square + ".";
        case remove:
            return whySheGoes(trace, index);
        case refusedAdd:
            return "The board refuses a queen at " + square + ".";
        case paint:
            return (event.value < 0 ? "The block leaves " : "A block is added at ") + square + ".";
        case show:
            return "showGrid()";
        case ask:
            return "Is " + square + " OK?";
        case answer:
            return phrase(event.scripted != 0 ? "The test's " : "", "locationIsOK says ",
                          truthText(event.value), " for ", square, ".");
        case call:
            return placeQueenText(event.square.row) + " is called.";
        case leave:
            return placeQueenText(event.square.row) + " returns " + truthText(event.value) + ".";
        case count:
            return phrase("numQueens() returns ", event.value, ".");
        case fields:
            return "An NQueens object is made.";
        case request:
            if (trace.scenario.action == Action::runTest) return "The test calls your code.";
            return "removeQueen(" + square + ") is called.";
        case result:
            break;
    }
    return "The search has ended.";
}

}  // namespace kit
