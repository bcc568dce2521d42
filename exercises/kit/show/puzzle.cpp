// The N Queens lab, as the engine knows it.
#include "core/model/puzzle.hpp"

#include "kit/explain/answers.hpp"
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

// Until the last exercise, a program that breaks the puzzle's rules may be just what its step
// asks for. So a finding counts only if the tests found that mistake too, or the run died.
MaybeFinding programFinding(const Trace& trace, const std::string& mistake) {
    for (const Goal goal : {Goal::solve, Goal::visitRows, Goal::showOneQueen}) {
        MaybeFinding found = explainSearch(trace, goal);
        if (found && found->mistake != Mistake::notStarted && found->mistake == mistake)
            return found;
    }
    const bool justLong =
        trace.ending == Ending::tooManySteps && trace.scenario.size > largestTestedBoard;
    return justLong ? std::nullopt : explainEnding(trace);
}

// What there is to say of the board that a real search ended on.
std::string judgeFinalBoard(const Trace& trace, bool claimsSuccess, Picture& clash) {
    const Scenario& scenario = trace.scenario;
    const std::vector<Square> queens = finalBoard(trace).queens();
    for (const Square queen : queens) {
        for (const Square other : queens) {
            if (linesTo(other, {queen}, scenario.walls).empty()) continue;
            clash = {scenario.size, queens, other, queen, "attacked", scenario.walls};
            return "This is no solution: the queens at " + toText(queen) + " and " + toText(other) +
                   " attack each other.\n";
        }
    }
    if (claimsSuccess && std::ssize(queens) != scenario.size) {
        return "This is no solution: the board needs " + queensText(scenario.size) + ".\n";
    }
    const bool isNotAClone = (scenario.size == 2 || scenario.size == 3) && scenario.walls.empty();
    return isNotAClone && !claimsSuccess && queens.empty()
               ? "That is right: a board of this size has no solution.\n"
               : "";
}

class NQueensPuzzle : public nqlab::Puzzle {
public:
    [[nodiscard]] const nqlab::PuzzleNames& names() const override { return known; }

    [[nodiscard]] std::string programScenario(int size) const override {
        return encode(solveWith(Script::own, size));
    }

    [[nodiscard]] MaybeFinding explainProgram(const nqlab::Trace& played,
                                              const std::string& mistake) const override {
        const Trace trace = withScenario(played);
        const MaybeFinding found = programFinding(trace, mistake);
        return found ? inScenario(*found, trace.scenario) : found;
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
        shown.outcome = scenario.action == Action::solve
                            ? "solve() returned " + truth(*result)
                            : scenario.function + "() returned " + std::to_string(*result);
        shown.outcome += ", with " + queensText(finalBoard(trace).count()) + " on the board.";
        if (scenario.action == Action::solve && scenario.script == Script::own) {
            shown.outcome.insert(0, judgeFinalBoard(trace, *result != 0, shown.clash));
        }
        return shown;
    }

    [[nodiscard]] std::string caption(const Event& event) const override {
        const std::string square = toText(event.square);
        switch (event.kind) {
            case EventKind::add:
                return "A queen is added at " + square + ".";
            case EventKind::remove:
                return "The queen at " + square + " is taken back.";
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
        if (kind == EventKind::ask) return Function::locationIsOK;
        if (kind == EventKind::count) return Function::numQueens;
        return kind == EventKind::request ? Function::removeQueen : "";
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
        .givenHeaders = {"grid/grid.hpp", "display/terminal_display.hpp"},
        .secretFunctions = {Function::placeQueen, Function::locationIsOK},
        .mistakes = {Mistake::all.begin(), Mistake::all.end()},
        .usualSize = 8,
        .largestSize = largestBoard,
        .stubs = {{Function::numQueens, "return 0;"},
                  {Function::solve, "return false;"},
                  {Function::placeQueen, "return false;"},
                  {Function::locationIsOK, "return true;"},
                  {Function::addQueen, "board.add(Queen(), loc);"},
                  {Function::removeQueen, ""}},
        .confusableFunctions = {{"row", "col"},
                                {"numRows", "numCols", "numObjects"},
                                {"addQueen", "removeQueen"},
                                {"isEmpty", "isValid", "objectAt"}},
        .intGetters = {"row", "col", "numRows", "numCols", "numObjects", "numQueens", "size"},
        .boardSizeExpression = "board.numRows()",
        .squareType = "Location",
        .memberObjects = {"board", "display"},
        .doAndUndo = {Function::addQueen, Function::removeQueen},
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
