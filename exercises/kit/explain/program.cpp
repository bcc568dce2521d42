// Explains a run of the student's own program, and answers the engine's questions about scenarios.
#include "kit/explain/explain.hpp"
#include "kit/model/cases.hpp"

namespace kit {
namespace {

// Code that is ahead of its first failing exercise is held to the rules of the step that it is at.
Goal goalOf(const Trace& trace, int exercise) {
    // A board of one square has no second column to try.
    const bool searches =
        hasEvent(trace, EventKind::ask) && (trace.scenario.size == 1 || triesSeveralColumns(trace));
    if (exercise >= 3 || searches) return Goal::solve;
    const bool goesOn =
        countEvents(trace, EventKind::call) > 1 || countEvents(trace, EventKind::add) > 1;
    return exercise == 2 || goesOn ? Goal::visitRows : Goal::showOneQueen;
}

}  // namespace

std::string programScenario(int size) {
    return encode({Action::solve, size});
}

std::string summaryScenario(int size) {
    return encode({Action::summariseSolve, size});
}

Boards positionsOn(int size) {
    return peacefulBoards(size, SIZE_MAX, Dice(0));
}

// An unusual search can break a rule and still be right. So a finding counts only if the tests
// found that mistake too, or the run died.
MaybeFinding explainProgram(const Trace& trace, int exercise,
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

std::map<std::string, std::string> withEachStandIn(const std::string& text) {
    const auto with = [&](StandIns standIns) {
        Scenario scenario = decodeScenario(text);
        scenario.standIns = standIns;
        return encode(scenario);
    };
    return {{"numQueens", with({.numQueens = true})}, {"removeQueen", with({.removeQueen = true})}};
}

std::set<std::string> functionsRunBy(const std::string& text) {
    const Scenario scenario = decodeScenario(text);
    if (scenario.action == Action::runTest) {
        const std::vector<std::string> names = split(scenario.function, ',');
        return {names.begin(), names.end()};
    }
    if (scenario.action == Action::countQueens) return {"numQueens"};
    if (scenario.action == Action::askSquares) return {"numQueens", "locationIsOK"};
    std::set<std::string> functions = {"numQueens", "addQueen", "removeQueen"};
    if (scenario.action == Action::removeQueens) return functions;
    functions.insert({"solve", "placeQueen"});
    if (scenario.action == Action::callFunction) functions.insert(scenario.function);
    if (scenario.script == Script::own || scenario.script == Script::steered)
        functions.insert("locationIsOK");
    return functions;
}

std::string reminder(const Player& play) {
    const Trace trace = play(programScenario(usualBoard));
    if (!hasEvent(trace, EventKind::add) || hasEvent(trace, EventKind::show)) return "";
    return "Your program places queens without ever calling display.showGrid(), so it draws "
           "nothing. Show the board after each change, as exercise 1 asks. No test takes "
           "points for this.";
}

// With solve or numQueens still a stub, a finished placeQueen would score nothing.
std::string revealsSolution(const Player& play) {
    const Trace trace = play(encode({Action::placeFirstRow, 8, Script::everythingOK}));
    return hasEvent(trace, EventKind::add) || resultOf(trace) > 0 ? "its placeQueen is not a stub"
                                                                  : "";
}

}  // namespace kit
