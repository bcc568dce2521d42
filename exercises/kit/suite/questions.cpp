#include "kit/suite/questions.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "kit/explain/answers.hpp"
#include "kit/suite/suite.hpp"

namespace kit {
namespace {

// One way of asking, and what came of it.
struct Answers {
    const Trace& trace;
    const std::vector<Answer>& answers;
};

Answers answersTo(const Scenario& scenario) {
    const Trace& trace = run(scenario);
    if (!trace.answers) trace.answers = std::make_shared<std::vector<Answer>>(answersIn(trace));
    return {trace, *trace.answers};
}

// An empty board is no test of anything.
bool isExampleOf(SquareKind kind, const Answer& answer) {
    return !answer.emptyBoard && kind(answer.attacks);
}

// The answers that break the demand.
std::vector<const Answer*> faults(const Answers& heard, const Demand& demand) {
    std::vector<const Answer*> wrong;
    std::vector<const Answer*> missedChances;
    bool shown = false;
    for (const Answer& answer : heard.answers) {
        if (isRight(answer)) {
            shown = shown || isExampleOf(demand.sometimes, answer);
        } else if (!answer.answered || demand.always(answer.attacks)) {
            wrong.push_back(&answer);
        } else if (isExampleOf(demand.sometimes, answer)) {
            missedChances.push_back(&answer);
        }
    }
    return wrong.empty() && !shown ? missedChances : wrong;
}

bool isComplete(const Answers& direct) {
    const Scenario& scenario = direct.trace.scenario;
    return direct.trace.ending == Ending::returned &&
           direct.answers.size() ==
               scenario.boards.size() * static_cast<std::size_t>(scenario.size);
}

// A broken search asks only some of the questions. It can still speak for locationIsOK, but only
// if it got one right that went wrong when asked directly.
bool mendsAny(const Answers& search, const std::vector<const Answer*>& directFaults) {
    std::vector<std::uint64_t> right;
    for (const Answer& answer : search.answers) {
        if (isRight(answer)) right.push_back(answer.question);
    }
    std::sort(right.begin(), right.end());
    return std::any_of(directFaults.begin(), directFaults.end(), [&](const Answer* fault) {
        return std::binary_search(right.begin(), right.end(), fault->question);
    });
}

bool showsBothKinds(const Answers& search, const Demand& demand) {
    const auto shows = [&](SquareKind kind) {
        return std::any_of(search.answers.begin(), search.answers.end(), [&](const Answer& answer) {
            return isRight(answer) && isExampleOf(kind, answer);
        });
    };
    return shows(demand.always) && shows(demand.sometimes);
}

// The search chooses the questions, so it could keep to those that its locationIsOK can answer. One
// that works must ask all that it asks when a script does the answering.
bool dodgesQuestions(const Trace& steered) {
    const Scenario& scenario = steered.scenario;
    const Trace& scripted = run(solveWith(Script::paths, scenario.size, scenario.boards));
    if (!buildsEveryBoard(scripted)) return false;
    std::set<std::uint64_t> unasked;
    for (const Answer& asked : questionsIn(scripted)) unasked.insert(asked.question);
    for (const Answer& asked : questionsIn(steered)) unasked.erase(asked.question);
    return !unasked.empty();
}

// Does the code refuse every taken column, accept some safe square, and also try the diagonals? It
// does the last if it reads along one, or if two boards with the same columns taken get different
// answers for a square. One board size decides this for all cases.
bool hasRightColumnsAndTriesDiagonals(const Scenario& wayOfAsking) {
    const Scenario questions = questionCases().at(2).scenario;
    const Answers heard =
        answersTo(wayOfAsking.action == Action::askSquares
                      ? questions
                      : solveWith(Script::steered, questions.size, questions.boards));
    std::map<std::pair<std::uint64_t, int>, bool> firstAnswers;
    bool acceptsSafe = false;
    bool rowsMatter = false;
    for (const Answer& answer : heard.answers) {
        if (!answer.answered || (answer.accepted && answer.attacks.has(Line::column))) return false;
        acceptsSafe = acceptsSafe || (answer.accepted && isExampleOf(isSafe, answer));
        const std::pair columns(answer.takenColumns, heard.trace.events[answer.event].square.col);
        const bool first = firstAnswers.try_emplace(columns, answer.accepted).first->second;
        rowsMatter = rowsMatter || first != answer.accepted;
    }
    return acceptsSafe && (rowsMatter || walksADiagonal(heard.answers));
}

// Safe squares that a check of the diagonals refuses cost points in exercise 5 only.
bool isExcusedInColumns(const Answers& heard, const std::vector<const Answer*>& wrong) {
    const auto isRefusal = [](const Answer* each) { return each->answered && !each->accepted; };
    return !wrong.empty() && std::all_of(wrong.begin(), wrong.end(), isRefusal) &&
           hasRightColumnsAndTriesDiagonals(heard.trace.scenario);
}

// A check of the diagonals that refuses every square, or crashes, fails the columns' tests too.
Finding::LaterFault isFaultOfDiagonals(const std::vector<Answer>& answers) {
    bool looksThere = false;
    bool acceptsSafe = false;
    bool refusesDiagonal = false;
    for (const Answer& answer : answers) {
        if (answer.accepted && answer.attacks.has(Line::column)) return Finding::LaterFault::no;
        looksThere = looksThere || (answer.looked & looked::alongDiagonal) != 0;
        acceptsSafe = acceptsSafe || (answer.accepted && isExampleOf(isSafe, answer));
        refusesDiagonal = refusesDiagonal || (isRight(answer) && !answer.accepted &&
                                              !answer.attacks.has(Line::column));
    }
    return looksThere || (acceptsSafe && refusesDiagonal) ? Finding::LaterFault::yes
                                                          : Finding::LaterFault::perhaps;
}

// Shows the fault with the fewest queens on the board, unless the faults are excused.
void failWith(const Answers& heard, const std::vector<const Answer*>& wrong, const Demand& demand) {
    if (demand.line == Line::column && isExcusedInColumns(heard, wrong)) return;
    const Trace& trace = heard.trace;
    const auto simplest = std::min_element(wrong.begin(), wrong.end(), [&](auto* a, auto* b) {
        return trace.events[a->event].square.row < trace.events[b->event].square.row;
    });
    const bool endedInside = !wrong.empty() && !wrong.back()->answered;
    Finding finding =
        simplest != wrong.end() && !endedInside
            ? explainAnswer(trace, heard.answers, **simplest, demand.line)
            : explainEnding(trace).value_or(atTheEnd(
                  trace, Mistake::wrongResult, "locationIsOK changed the queens on the board.",
                  "Its job is only to answer a question.", Function::locationIsOK));
    if (demand.line == Line::column) finding.laterFault = isFaultOfDiagonals(heard.answers);
    fail(trace, finding, demand.expected);
}

// A function that is right when it is asked directly may still be of no use to the student's own
// search, as when that adds each queen before it asks. The smallest board shows this.
void checkWhatTheSearchHears(const Scenario& questions, const Demand& demand) {
    if (questions.size > 4) return;
    const Answers search = answersTo(solveWith(Script::steered, questions.size, questions.boards));
    std::vector<const Answer*> wrong;
    for (const Answer& answer : search.answers) {
        const bool wasCutOff = !answer.answered && search.trace.ranAway();
        if (!isRight(answer) && !wasCutOff && demand.always(answer.attacks))
            wrong.push_back(&answer);
    }
    if (!wrong.empty()) failWith(search, wrong, demand);
}

}  // namespace

bool isSafe(const Lines& attacks) {
    return attacks.empty();
}

void checkAnswers(const Scenario& questions, const Demand& demand) {
    const Answers direct = answersTo(questions);
    const std::vector<const Answer*> directFaults = faults(direct, demand);
    if (directFaults.empty() && isComplete(direct))
        return checkWhatTheSearchHears(questions, demand);

    const Answers search = answersTo(solveWith(Script::steered, questions.size, questions.boards));
    const std::vector<const Answer*> searchFaults = faults(search, demand);
    const bool needsItsSearch = directFaults.empty() || mendsAny(search, directFaults);
    if (needsItsSearch && !searchFaults.empty()) return failWith(search, searchFaults, demand);
    if (!needsItsSearch || !showsBothKinds(search, demand) || dodgesQuestions(search.trace)) {
        return failWith(direct, directFaults, demand);
    }
    passBy(search.trace, direct.trace);
}

}  // namespace kit
