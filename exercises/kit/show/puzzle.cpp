// The N Queens lab, as the engine knows it.
#include "engine/model/puzzle.hpp"

#include "kit/explain/answers.hpp"
#include "kit/explain/design.hpp"
#include "kit/explain/ending.hpp"
#include "kit/explain/search.hpp"
#include "kit/model/board.hpp"
#include "kit/show/pictures.hpp"

namespace kit {
namespace {

using nqlab::RunDescription;

std::string truth(int value) {
    return value != 0 ? "true" : "false";
}

Trace withScenario(const nqlab::Trace& trace) {
    return {trace, decodeScenario(trace.scenarioText)};
}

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

// Adds what there is to say of the board that a real search ended on.
void judgeFinalBoard(const Trace& trace, bool claimsSuccess, RunDescription& shown) {
    const Scenario& scenario = trace.scenario;
    const std::vector<Square> queens = finalBoard(trace).queens();
    for (const Square queen : queens) {
        for (const Square other : queens) {
            if (linesTo(other, {queen}, scenario.walls).empty()) continue;
            shown.clash = {scenario.size, queens, other, queen, "attacked", scenario.walls};
            shown.outcome.insert(0, "This is no solution: the queens at " + toText(queen) +
                                        " and " + toText(other) + " attack each other.\n");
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

// Says what led to it, as far as the events before it show.
std::string whySheGoes(const nqlab::Trace& trace, std::size_t removal) {
    const Square square = trace.events[removal].square;
    const std::string goes = "queen at " + toText(square) + " is taken back.";
    std::size_t at = removal;
    while (at > 0 && (trace.events[at - 1].kind == EventKind::show ||
                      trace.events[at - 1].kind == EventKind::paint))
        at--;
    if (at == 0) return "The " + goes;
    const Event& cause = trace.events[at - 1];
    const bool isRefusal = cause.kind == EventKind::answer && cause.value == 0;
    const bool searches = findEvent(trace, EventKind::ask) < removal;
    const std::string nextRow = "row " + std::to_string(square.row + 1);
    if (cause.kind == EventKind::leave && cause.square.row == square.row + 1) {
        const std::string call = placeQueenText(cause.square.row);
        if (cause.value == 0 && searches)
            return call + " gave up on " + nextRow + " and returned false, so the " + goes;
        return call + " has returned " + truth(cause.value) + ". Now the " + goes;
    }
    if (isRefusal && cause.square == square) return "Her square is not OK, so the " + goes;
    if (isRefusal && cause.square.row == square.row + 1)
        return "The search gave up on " + nextRow + ", so the " + goes;
    if (cause.kind == EventKind::remove && cause.square.row == square.row + 1)
        return "The search has gone back from " + nextRow + ", and the " + goes;
    return "The " + goes;
}

class NQueensPuzzle : public nqlab::Puzzle {
public:
    [[nodiscard]] const nqlab::PuzzleNames& names() const override { return known; }

    [[nodiscard]] std::string programScenario(int size) const override {
        return encode(solveWith(Script::own, size));
    }

    [[nodiscard]] std::string summaryScenario(int size) const override {
        return encode({Action::summariseSolve, size});
    }

    [[nodiscard]] MaybeFinding explainProgram(
        const nqlab::Trace& played, int exercise,
        const std::set<std::string>& mistakes) const override {
        const Trace trace = withScenario(played);
        const MaybeFinding found = programFinding(trace, exercise, mistakes);
        return found ? inScenario(*found, trace.scenario) : found;
    }

    [[nodiscard]] MaybeFinding explainUndefined(const nqlab::Trace& played,
                                                const nqlab::Replayer& replay) const override {
        if (!isOwnRun(decodeScenario(played.scenarioText))) return std::nullopt;
        MaybeFinding found = findUndefinedBehaviour(played, replay);
        if (!found) return found;
        const Trace trace = withScenario(played);
        found->picture = {.size = trace.scenario.size,
                          .pieces = boardBefore(trace, found->moment).queens()};
        return inScenario(*found, trace.scenario);
    }

    [[nodiscard]] Finding explainEnding(const nqlab::Trace& played) const override {
        const Trace trace = withScenario(played);
        return inScenario(kit::explainEnding(trace).value_or(Finding{}), trace.scenario);
    }

    void addSquaresRead(Finding& finding, const nqlab::Trace& trace) const override {
        kit::addSquaresRead(finding, withScenario(trace));
    }

    [[nodiscard]] std::optional<nqlab::RightRefusals> rightRefusals(
        const Finding& finding, const nqlab::Trace& trace) const override {
        return kit::rightRefusals(finding, withScenario(trace));
    }

    [[nodiscard]] std::map<std::string, std::string> withEachStandIn(
        const std::string& text) const override {
        const auto with = [&](StandIns standIns) {
            Scenario scenario = decodeScenario(text);
            scenario.standIns = standIns;
            return encode(scenario);
        };
        return {{Function::numQueens, with({.numQueens = true})},
                {Function::removeQueen, with({.removeQueen = true})}};
    }

    [[nodiscard]] std::set<std::string> functionsRunBy(const std::string& text) const override {
        const Scenario scenario = decodeScenario(text);
        if (scenario.action == Action::countQueens) return {Function::numQueens};
        if (scenario.action == Action::askSquares)
            return {Function::numQueens, Function::locationIsOK};
        std::set<std::string> functions = {Function::numQueens, Function::addQueen,
                                           Function::removeQueen};
        if (scenario.action == Action::removeQueens) return functions;
        functions.insert({Function::solve, Function::placeQueen});
        if (scenario.action == Action::callFunction) functions.insert(scenario.function);
        if (scenario.script == Script::own || scenario.script == Script::steered)
            functions.insert(Function::locationIsOK);
        return functions;
    }

    [[nodiscard]] std::string reminder(const Player& play) const override {
        const nqlab::Trace trace = play(programScenario(known.usualSize));
        if (countEvents(trace, EventKind::add) == 0 || countEvents(trace, EventKind::show) > 0)
            return "";
        return "Your program places queens without ever calling display.showGrid(), so it draws "
               "nothing. Show the board after each change, as exercise 1 asks. No test takes "
               "points for this.";
    }

    // With solve or numQueens still a stub, a finished placeQueen would score nothing.
    [[nodiscard]] std::string revealsSolution(const Player& play) const override {
        const Trace trace =
            withScenario(play(encode({Action::placeFirstRow, 8, Script::everythingOK})));
        const bool works = countEvents(trace, EventKind::add) > 0 || resultOf(trace) > 0;
        return works ? "its placeQueen is not a stub" : "";
    }

    [[nodiscard]] RunDescription describeRun(const nqlab::Trace& played) const override {
        const Trace trace = withScenario(played);
        const Scenario& scenario = trace.scenario;
        RunDescription shown{.title = describe(scenario)};
        if (scenario.action == Action::askSquares) shown.pace = RunDescription::Pace::questions;
        if (played.scenarioText == programScenario(scenario.size))
            shown.pace = RunDescription::Pace::program;

        const std::optional<int> result = resultOf(trace);
        if (!result || scenario.action == Action::placeFirstRow) return shown;
        const bool solves =
            scenario.action == Action::solve || scenario.action == Action::summariseSolve;
        shown.outcome = solves ? "solve() returned " + truth(*result)
                               : scenario.function + "() returned " + std::to_string(*result);
        shown.outcome += ", with " + queensText(finalBoard(trace).count()) + " on the board.";
        if (solves && scenario.script == Script::own) {
            judgeFinalBoard(trace, *result != 0, shown);
        }
        return shown;
    }

    [[nodiscard]] std::string caption(const nqlab::Trace& trace, std::size_t index) const override {
        const Event& event = trace.events[index];
        const std::string square = toText(event.square);
        switch (event.kind) {
            case EventKind::add:
                return "A queen is added at " + square + ".";
            case EventKind::remove:
                return whySheGoes(trace, index);
            case EventKind::refusedAdd:
                return "The board refuses a queen at " + square + ".";
            case EventKind::paint:
                return (event.value < 0 ? "The block leaves " : "A block is added at ") + square +
                       ".";
            case EventKind::show:
                return "showGrid()";
            case EventKind::ask:
                return "Is " + square + " OK?";
            case EventKind::answer:
                return std::string(event.scripted != 0 ? "The test's " : "") +
                       "locationIsOK says " + truth(event.value) + " for " + square + ".";
            case EventKind::call:
                return placeQueenText(event.square.row) + " is called.";
            case EventKind::leave:
                return placeQueenText(event.square.row) + " returns " + truth(event.value) + ".";
            case EventKind::count:
                return "numQueens() returns " + std::to_string(event.value) + ".";
            case EventKind::fields:
                return "An NQueens object is made.";
            case EventKind::request:
                return "removeQueen(" + square + ") is called.";
            case EventKind::result:
                break;
        }
        return "The search has ended.";
    }

    [[nodiscard]] std::string functionAt(EventKind kind) const override {
        if (kind == EventKind::call) return Function::placeQueen;
        return kind == EventKind::ask ? Function::locationIsOK : "";
    }

    [[nodiscard]] std::vector<std::string> draw(const Picture& picture,
                                                const nqlab::Style& style) const override {
        return drawPicture(picture, style);
    }

    [[nodiscard]] std::vector<std::string> draw(const nqlab::BoardState& state,
                                                const nqlab::Style& style) const override {
        return drawBoardState(state, style);
    }

private:
    nqlab::PuzzleNames known{
        .title = "N Queens",
        .keyword = "queens",
        .className = "NQueens",
        .source = "nqueens.cpp",
        .header = "nqueens.hpp",
        .originalHeaderCode = "24bfeefa8605cab376aa59b966132af8da2471c25ceb2def7dd1a3548dc27706",
        .givenHeaders = {"grid/grid.hpp", "display/terminal_display.hpp"},
        .secretFunctions = {Function::placeQueen, Function::locationIsOK},
        .mistakes = mistakeTitles(),
        .usualSize = 8,
        .largestSize = largestBoard,
        .stubs = {{Function::numQueens, "return 0;"},
                  {Function::solve, "return false;"},
                  {Function::placeQueen, "return false;"},
                  {Function::locationIsOK, "return true;"},
                  {Function::addQueen, "board.add(Queen(), loc);"},
                  {Function::removeQueen, ""}},
        .piece = "queen",
        .minorFunctions = {Function::numQueens, Function::addQueen, Function::removeQueen},
        .confusableFunctions = {{"row", "col"},
                                {"numRows", "numCols", "numObjects"},
                                {"addQueen", "removeQueen"},
                                {"isEmpty", "isValid", "objectAt"}},
        .intGetters = {"row", "col", "numRows", "numCols", "numObjects", "numQueens", "size"},
        .boardSizeExpression = "board.numRows()",
        .squareType = "Location",
        .memberObjects = {"board", "display"},
        .doAndUndo = {Function::addQueen, Function::removeQueen},
        .undoCall = "board.remove",
        .nearOpposites = {"isEmpty", "objectAt"},
        .squareGetter = "location",
        .givenIdentifiers = {"Location", "row", "col", "GridObject", "location", "isQueen", "Queen",
                             "numRows", "numCols", "numObjects", "isValid", "isEmpty", "objectAt",
                             "allObjects", "add", "remove", "showGrid"}};
};

}  // namespace
}  // namespace kit

const nqlab::Puzzle& nqlab::puzzle() {
    static const kit::NQueensPuzzle queens;
    return queens;
}
