// Goes through a search event by event, to find the first that breaks a rule.
#include "engine/base/text.hpp"
#include "engine/model/student_code.hpp"
#include "kit/explain/search_rules.hpp"

namespace kit {
namespace {

MaybeFinding check(const Step& step) {
    if (step.insideAsk) return std::nullopt;
    switch (step.event.kind) {
        using enum EventKind;
        case add:
        case refusedAdd:
            return checkAdd(step);
        case ask:
            return checkAsk(step);
        case remove:
            return checkRemove(step);
        case call:
            return checkCall(step);
        case leave:
        case result:
            return checkReturn(step);
        default:
            return std::nullopt;
    }
}

// Updates the state of the search for the step's event.
void advance(Step& step) {
    const Square square = step.square;
    step.board.apply(step.event);
    // A square off the board is noted in no row.
    const bool isOnBoard = onBoard(square, step.size);
    const auto here = step.rows.begin() + (isOnBoard ? square.row : 0);
    const std::uint64_t bit = isOnBoard ? columnBit(square.col) : 0;
    switch (step.event.kind) {
        using enum EventKind;
        case add:
            if (step.insideAsk || !isOnBoard) break;
            here->tried |= bit;
            here->added |= bit;
            here->lastAdd = step.index;
            std::fill(here + 1, step.rows.begin() + step.size, Step::Row{});
            break;
        case remove:
            step.lastRemove = step.index;
            break;
        case ask:
            step.insideAsk = step.everAsked = true;
            here->tried |= bit;
            if (square.row >= step.size && !step.askPastLastRow) step.askPastLastRow = step.index;
            break;
        case answer:
            step.insideAsk = false;
            here->refused &= ~bit;
            here->allowed &= ~bit;
            (step.event.value != 0 ? here->allowed : here->refused) |= bit;
            break;
        case call:
            step.calls.push_back({square.row, step.index, step.board.count()});
            break;
        case leave:
            if (!step.calls.empty()) step.calls.pop_back();
            if (!step.calls.empty()) step.calls.back().lastInnerLeave = step.index;
            step.lastLeave = step.index;
            break;
        default:
            break;
    }
}

MaybeFinding firstBrokenRule(const Trace& trace, Goal goal) {
    Step step{trace, goal};
    for (const Event& event : trace.events) {
        step.event = event;
        step.square = event.square;
        if (MaybeFinding broken = check(step)) return broken;
        advance(step);
        step.index++;
    }
    return std::nullopt;
}

bool triesASquare(const Event& event) {
    return event.kind == EventKind::add || event.kind == EventKind::ask;
}

// For a search that returned without trying any square.
Finding explainIdleSearch(const Trace& trace) {
    if (!hasEvent(trace, EventKind::call)) {
        const bool tries = mentions(trace, "solve", {"placeQueen"});
        return atTheEnd(trace, tries ? Mistake::wrongResult : Mistake::notStarted,
                        "solve() returned without adding any queen.",
                        "Which function does the placing, and who has to call it?", "solve");
    }
    const Square first = trace.events[findEvent(trace, EventKind::call)].square;
    const std::string happened = placeQueenText(first.row) + " returned without adding any queen.";
    if (!onBoard(first, trace.scenario.size)) {
        return atTheEnd(trace, Mistake::searchOrder, happened,
                        "placeQueen's parameter is a row. Which row does the search start with?",
                        "solve");
    }
    const EventIndex leave = findEvent(trace, EventKind::leave);
    if (leave < trace.events.size() && trace.events[leave].value != 0) {
        return atTheEnd(trace, Mistake::baseCase, happened,
                        "It said true, as if no row were left. When should that be?");
    }
    if (mentions(trace, "placeQueen", {"addQueen", "add"})) {
        return atTheEnd(
            trace, Mistake::wrongResult, happened,
            "Follow that call by hand. Why does it never come to the line that adds a queen?");
    }
    return atTheEnd(trace, Mistake::notStarted, happened,
                    "Which given function puts a queen on the board?");
}

}  // namespace

MaybeFinding explainSearch(const Trace& trace, Goal goal) {
    if (trace.returned() && !anyOf(trace.events, triesASquare)) return explainIdleSearch(trace);
    // A broken rule can be what makes the board throw or the search run away. Any other ending
    // speaks for itself.
    if (trace.returned() || boardThrew(trace) || trace.ending == Ending::tooManySteps) {
        MaybeFinding rule = firstBrokenRule(trace, goal);
        MaybeFinding answer = goal == Goal::solve ? firstWrongAnswer(trace) : std::nullopt;
        if (rule &&
            (!answer || rule->moment < answer->moment || answer->mistake == Mistake::notStarted))
            return rule;
        if (answer) return answer;
    }
    return explainEnding(trace);
}

Finding explainSearch(const Trace& trace, Goal goal, const std::string& facts) {
    if (MaybeFinding found = explainSearch(trace, goal)) return *found;
    return atTheEnd(trace, Mistake::wrongResult, facts, "");
}

bool boardThrew(const Trace& trace) {
    return trace.ending == Ending::exception && !trace.events.empty() &&
           trace.events.back().kind == EventKind::refusedAdd;
}

bool triesSeveralColumns(const Trace& trace) {
    std::map<int, int> firstColumns;  // by row
    return anyOf(trace.events, [&](const Event& event) {
        const auto [row, col] = event.square;
        return triesASquare(event) && onBoard(event.square, trace.scenario.size) &&
               firstColumns.try_emplace(row, col).first->second != col;
    });
}

bool hasSearchLoop(const Trace& trace) {
    const std::set<std::string> search = codeOf(trace).withHelpers({"placeQueen"});
    const auto isLoop = [](const Statement* each) { return each->kind == Statement::Kind::loop; };
    for (const ParsedFile* code : codeOf(trace).files()) {
        for (const Cursor at : code->all()) {
            if (at.is("addQueen", "locationIsOK") && anyOf(at.statements(), isLoop) &&
                search.contains(at.outermostFunction()->name))
                return true;
        }
    }
    return false;
}

}  // namespace kit
