#include "kit/suite/questions.hpp"

namespace kit {
namespace {

// Has the student's own search ask about the boards of these questions.
const Trace& runSteered(const Scenario& questions) {
    return run(solveWith(Script::steered, questions.size, questions.boards));
}

// An empty board is no test of anything.
bool isExampleOf(SquareKind kind, const Answer& answer) {
    return answer.square.row > 0 && kind(answer.attacks);
}

bool getsOneRight(const Trace& trace, SquareKind kind) {
    return anyOf(answersIn(trace), [&](const Answer& answer) {
        return isRight(answer) && isExampleOf(kind, answer);
    });
}

bool acceptsATakenColumn(const Answer& answer) {
    return answer.accepted && answer.attacks.has(Line::column);
}

// The answers that break the demand.
Answers faultsIn(const Trace& trace, const Demand& demand) {
    Answers wrong;
    Answers missedChances;
    for (const Answer& answer : answersIn(trace)) {
        if (isRight(answer)) continue;
        if (!answer.answered || demand.always(answer.attacks)) {
            wrong.push_back(answer);
        } else if (isExampleOf(demand.sometimes, answer)) {
            missedChances.push_back(answer);
        }
    }
    return wrong.empty() && !getsOneRight(trace, demand.sometimes) ? missedChances : wrong;
}

// A broken search asks only some of the questions. It can still speak for locationIsOK, but only
// if it got one right that went wrong when asked directly.
bool mendsAny(const Trace& steered, const Answers& directFaults) {
    std::set<std::uint64_t> wrong;
    for (const Answer& fault : directFaults) wrong.insert(fault.question);
    return anyOf(answersIn(steered), [&](const Answer& answer) {
        return isRight(answer) && wrong.contains(answer.question);
    });
}

// The search chooses the questions, so it could keep to those that its locationIsOK can answer. One
// that works must ask all that it asks when a script does the answering.
bool dodgesQuestions(const Trace& steered) {
    const Trace& scripted =
        run(solveWith(Script::paths, steered.scenario.size, steered.scenario.boards));
    if (!buildsEveryBoard(scripted)) return false;
    std::set<std::uint64_t> unasked;
    for (const Answer& asked : questionsIn(scripted)) unasked.insert(asked.question);
    for (const Answer& asked : questionsIn(steered)) unasked.erase(asked.question);
    return !unasked.empty();
}

// Does the code refuse every taken column, accept some safe square, and also try the diagonals? It
// does the last if it reads along one, or if two boards with the same columns taken get different
// answers for a square. One board size decides this for all cases.
bool hasRightColumnsAndTriesDiagonals(Action wayOfAsking) {
    const Scenario questions = questionCases().at(2).scenario;
    const Trace& trace = wayOfAsking == Action::askSquares ? run(questions) : runSteered(questions);
    std::map<std::pair<std::uint64_t, int>, bool> firstAnswers;
    bool rowsMatter = false;
    for (const Answer& answer : answersIn(trace)) {
        if (!answer.answered || acceptsATakenColumn(answer)) return false;
        const std::pair columns(answer.takenColumns, answer.square.col);
        if (firstAnswers.try_emplace(columns, answer.accepted).first->second != answer.accepted)
            rowsMatter = true;
    }
    return getsOneRight(trace, isSafe) && (rowsMatter || walksADiagonal(trace));
}

// A check of the diagonals that refuses every square, or crashes, fails the columns' tests too.
Finding::LaterFault isFaultOfDiagonals(const Trace& trace) {
    const auto looksThere = [](const Answer& answer) {
        return (answer.looked & looked::alongDiagonal) != 0;
    };
    if (anyOf(answersIn(trace), acceptsATakenColumn)) return Finding::LaterFault::no;
    const bool triesThem =
        anyOf(answersIn(trace), looksThere) ||
        (getsOneRight(trace, isSafe) && getsOneRight(trace, isAttackedOnlyDiagonally));
    return triesThem ? Finding::LaterFault::yes : Finding::LaterFault::perhaps;
}

// Shows the fault with the fewest queens on the board, unless the run ended inside locationIsOK.
Finding explainFaults(const Trace& trace, const Answers& faults, Line line) {
    if (faults.empty() || !faults.back().answered) {
        return explainEnding(trace).value_or(
            atTheEnd(trace, Mistake::wrongResult, "locationIsOK changed the queens on the board.",
                     "Its job is only to answer a question.", "locationIsOK"));
    }
    Answer simplest = faults.front();
    for (const Answer& fault : faults) {
        if (fault.square.row < simplest.square.row) simplest = fault;
    }
    return explainAnswer(trace, simplest, line);
}

void failWith(const Trace& trace, const Answers& faults, const Demand& demand) {
    // Safe squares that a check of the diagonals refuses cost points in exercise 5 only.
    const auto isRefusal = [](const Answer& each) { return each.answered && !each.accepted; };
    if (demand.line == Line::column && !faults.empty() && allOf(faults, isRefusal) &&
        hasRightColumnsAndTriesDiagonals(trace.scenario.action))
        return;
    Finding finding = explainFaults(trace, faults, demand.line);
    if (demand.line == Line::column) finding.laterFault = isFaultOfDiagonals(trace);
    fail(trace, finding, demand.expected);
}

// A function that is right when it is asked directly may still be of no use to the student's own
// search, as when that adds each queen before it asks. The smallest board shows this.
void checkWhatTheSearchHears(const Scenario& questions, const Demand& demand) {
    if (questions.size > 4) return;
    const Trace& steered = runSteered(questions);
    Answers faults;
    for (const Answer& answer : answersIn(steered)) {
        const bool wasCutOff = !answer.answered && steered.ranAway();
        if (!isRight(answer) && !wasCutOff && demand.always(answer.attacks))
            faults.push_back(answer);
    }
    if (!faults.empty()) failWith(steered, faults, demand);
}

}  // namespace

bool isSafe(const Lines& attacks) {
    return attacks.empty();
}

bool isAttackedOnlyDiagonally(const Lines& attacks) {
    return !attacks.empty() && !attacks.has(Line::column);
}

void checkAnswers(const Scenario& questions, const Demand& demand) {
    const Trace& direct = run(questions);
    const Answers directFaults = faultsIn(direct, demand);
    const bool isComplete = direct.returned() && std::ssize(answersIn(direct)) ==
                                                     std::ssize(questions.boards) * questions.size;
    if (directFaults.empty() && isComplete) return checkWhatTheSearchHears(questions, demand);

    const Trace& steered = runSteered(questions);
    if (!directFaults.empty() && !mendsAny(steered, directFaults))
        return failWith(direct, directFaults, demand);
    const Answers steeredFaults = faultsIn(steered, demand);
    if (!steeredFaults.empty()) return failWith(steered, steeredFaults, demand);
    if (!getsOneRight(steered, demand.always) || !getsOneRight(steered, demand.sometimes) ||
        dodgesQuestions(steered))
        return failWith(direct, directFaults, demand);
    passBy(steered, direct);
}

}  // namespace kit
