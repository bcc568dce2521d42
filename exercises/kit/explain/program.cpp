// Explains a run of the student's own program, and answers the engine's questions about scenarios.
#include "engine/model/kit.hpp"
#include "kit/explain/design.hpp"
#include "kit/explain/ending.hpp"
#include "kit/explain/search.hpp"
#include "kit/model/board.hpp"

namespace kit {
namespace {

// Code that is ahead of its first failing exercise is held to the rules of the step that it is at.
Goal goalOf(const Trace& trace, int exercise) {
    // A board of one square has no second column to try.
    const bool searches = countEvents(trace, EventKind::ask) > 0 &&
                          (trace.scenario.size == 1 || triesSeveralColumns(trace));
    if (exercise >= 3 || searches) return Goal::solve;
    const bool goesOn =
        countEvents(trace, EventKind::call) > 1 || countEvents(trace, EventKind::add) > 1;
    return exercise == 2 || goesOn ? Goal::visitRows : Goal::showOneQueen;
}

// An unusual search can break a rule and still be right. So a finding counts only if the tests
// found that mistake too, or the run died.
MaybeFinding programFinding(const Trace& trace, int exercise,
                            const std::set<std::string>& mistakes) {
    for (MaybeFinding found : {fillsByLoop(trace), movesCallersQueen(trace),
                               explainSearch(trace, goalOf(trace, exercise))}) {
        if (found && found->mistake != Mistake::notStarted && mistakes.contains(found->mistake))
            return found;
    }
    const bool mayBeSlow =
        trace.scenario.size > largestTestedBoard || mistakes.contains(Mistake::notRecursive);
    return trace.ending == Ending::tooManySteps && mayBeSlow ? std::nullopt : explainEnding(trace);
}

}  // namespace

std::string programScenario(int size) {
    return encode(solveWith(Script::own, size));
}

std::string summaryScenario(int size) {
    return encode({Action::summariseSolve, size});
}

MaybeFinding explainProgram(const nqlab::Trace& played, int exercise,
                            const std::set<std::string>& mistakes) {
    const Trace trace = withScenario(played);
    const MaybeFinding found = programFinding(trace, exercise, mistakes);
    return found ? inScenario(*found, trace.scenario) : found;
}

MaybeFinding explainUndefined(const nqlab::Trace& played, const nqlab::Replayer& replay) {
    if (!isOwnRun(decodeScenario(played.scenarioText))) return std::nullopt;
    MaybeFinding found = findUndefinedBehaviour(played, replay);
    if (!found) return found;
    const Trace trace = withScenario(played);
    found->picture = {.size = trace.scenario.size,
                      .pieces = boardBefore(trace, found->moment).queens()};
    return inScenario(*found, trace.scenario);
}

Finding explainAnyEnding(const nqlab::Trace& played) {
    const Trace trace = withScenario(played);
    return inScenario(explainEnding(trace).value_or(Finding{}), trace.scenario);
}

std::map<std::string, std::string> withEachStandIn(const std::string& text) {
    const auto with = [&](StandIns standIns) {
        Scenario scenario = decodeScenario(text);
        scenario.standIns = standIns;
        return encode(scenario);
    };
    return {{Function::numQueens, with({.numQueens = true})},
            {Function::removeQueen, with({.removeQueen = true})}};
}

std::set<std::string> functionsRunBy(const std::string& text) {
    const Scenario scenario = decodeScenario(text);
    if (scenario.action == Action::countQueens) return {Function::numQueens};
    if (scenario.action == Action::askSquares) return {Function::numQueens, Function::locationIsOK};
    std::set<std::string> functions = {Function::numQueens, Function::addQueen,
                                       Function::removeQueen};
    if (scenario.action == Action::removeQueens) return functions;
    functions.insert({Function::solve, Function::placeQueen});
    if (scenario.action == Action::callFunction) functions.insert(scenario.function);
    if (scenario.script == Script::own || scenario.script == Script::steered)
        functions.insert(Function::locationIsOK);
    return functions;
}

std::string reminder(const Player& play) {
    const nqlab::Trace trace = play(programScenario(nqlab::usualBoard));
    if (countEvents(trace, EventKind::add) == 0 || countEvents(trace, EventKind::show) > 0)
        return "";
    return "Your program places queens without ever calling display.showGrid(), so it draws "
           "nothing. Show the board after each change, as exercise 1 asks. No test takes "
           "points for this.";
}

// With solve or numQueens still a stub, a finished placeQueen would score nothing.
std::string revealsSolution(const Player& play) {
    const Trace trace =
        withScenario(play(encode({Action::placeFirstRow, 8, Script::everythingOK})));
    const bool works = countEvents(trace, EventKind::add) > 0 || resultOf(trace) > 0;
    return works ? "its placeQueen is not a stub" : "";
}

}  // namespace kit
