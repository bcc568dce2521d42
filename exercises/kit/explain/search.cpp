#include "kit/explain/search.hpp"

#include "kit/explain/answers.hpp"
#include "kit/explain/ending.hpp"
#include "kit/explain/search_rules.hpp"

namespace kit {
namespace {

MaybeFinding check(const Step& step) {
    if (step.state.insideAsk) return std::nullopt;
    switch (step.event().kind) {
        case EventKind::add:
        case EventKind::refusedAdd:
            return checkAdd(step);
        case EventKind::ask:
            return checkAsk(step);
        case EventKind::remove:
            return checkRemove(step);
        case EventKind::call:
            return checkCall(step);
        case EventKind::leave:
        case EventKind::result:
            return checkReturn(step);
        default:
            return std::nullopt;
    }
}

MaybeFinding firstBrokenRule(const Trace& trace, Goal goal) {
    SearchState state(trace.scenario.size);
    for (std::size_t i = 0; i < trace.events.size(); i++) {
        if (MaybeFinding broken = check({trace, goal, state, i})) return broken;
        state.apply(trace.events[i], i);
    }
    return std::nullopt;
}

MaybeFinding firstWrongAnswer(const Trace& trace) {
    const std::vector<Answer> answers = answersIn(trace);
    for (const Answer& answer : answers) {
        if (answer.answered && !isRight(answer)) return explainAnswer(trace, answers, answer);
    }
    return std::nullopt;
}

// A broken rule can be what makes the board throw or the search run away. Any other ending speaks
// for itself.
bool ruleMayExplainEnding(const Trace& trace) {
    const bool boardThrew = trace.ending == Ending::exception && !trace.events.empty() &&
                            trace.events.back().kind == EventKind::refusedAdd;
    return boardThrew || trace.ending == Ending::returned || trace.ending == Ending::tooManySteps;
}

MaybeFinding nothingHappened(const Trace& trace) {
    for (const Event& event : trace.events) {
        const bool work = event.kind == EventKind::add || event.kind == EventKind::ask;
        if (work) return std::nullopt;
    }
    const std::size_t call = findEvent(trace, EventKind::call);
    if (call == trace.events.size()) {
        const bool tries = mentions(trace, Function::solve, {Function::placeQueen});
        return atTheEnd(trace, tries ? Mistake::wrongResult : Mistake::notStarted,
                        "solve() returned without adding any queen.",
                        "Which function does the placing, and who has to call it?",
                        Function::solve);
    }
    const int row = trace.events[call].square.row;
    const std::string happened = placeQueenText(row) + " returned without adding any queen.";
    if (row < 0 || row >= trace.scenario.size) {
        return atTheEnd(trace, Mistake::searchOrder, happened,
                        "placeQueen's parameter is a row. Which row does the search start with?",
                        Function::solve);
    }
    const std::size_t leave = findEvent(trace, EventKind::leave);
    if (leave < trace.events.size() && trace.events[leave].value != 0) {
        return atTheEnd(trace, Mistake::baseCase, happened,
                        "It said true, as if no row were left. When should that be?",
                        Function::placeQueen);
    }
    if (mentions(trace, Function::placeQueen, {"addQueen", "add"})) {
        return atTheEnd(
            trace, Mistake::wrongResult, happened,
            "Follow that call by hand. Why does it never come to the line that adds a queen?",
            Function::placeQueen);
    }
    return atTheEnd(trace, Mistake::notStarted, happened,
                    "Which given function puts a queen on the board?", Function::placeQueen);
}

}  // namespace

MaybeFinding explainSearch(const Trace& trace, Goal goal) {
    if (!ruleMayExplainEnding(trace)) return explainEnding(trace);
    if (trace.ending == Ending::returned) {
        if (MaybeFinding idle = nothingHappened(trace)) return idle;
    }
    const MaybeFinding rule = firstBrokenRule(trace, goal);
    const MaybeFinding answer = goal == Goal::solve ? firstWrongAnswer(trace) : std::nullopt;
    if (rule && answer)
        return rule->moment < answer->moment || answer->mistake == Mistake::notStarted ? rule
                                                                                       : answer;
    if (rule || answer) return rule ? rule : answer;
    return explainEnding(trace);
}

Finding explainSearch(const Trace& trace, Goal goal, std::string facts) {
    if (MaybeFinding found = explainSearch(trace, goal)) return *found;
    return atTheEnd(trace, Mistake::wrongResult, std::move(facts), "", Function::placeQueen);
}

bool triesSeveralColumns(const Trace& trace) {
    Columns first(static_cast<std::size_t>(trace.scenario.size), -1);
    for (const Event& event : trace.events) {
        const bool tries = event.kind == EventKind::add || event.kind == EventKind::ask;
        if (!tries || !onBoard(event.square, trace.scenario.size)) continue;
        int& col = first[static_cast<std::size_t>(event.square.row)];
        if (col != -1 && col != event.square.col) return true;
        col = event.square.col;
    }
    return false;
}

}  // namespace kit
