// The titles of the mistakes, and helpers for wording a finding.
#include "engine/base/text.hpp"
#include "kit/explain/explain.hpp"

namespace kit {
namespace {

std::string describeScript(const Scenario& scenario) {
    const std::string standIn = ", with locationIsOK replaced by one that ";
    switch (scenario.script) {
        case Script::everythingOK:
            return standIn + "allows every square";
        case Script::deadEnd:
            return standIn + "allows one square in each row, and none in the last";
        case Script::paths:
            return standIn + "allows only a few chosen squares";
        case Script::steered:
            return ", led through many boards to hear what your locationIsOK says";
        case Script::guided:
            return ", with some squares refused for it, to steer it";
        default:
            return "";
    }
}

std::string describeAction(const Scenario& scenario) {
    const std::string board = phrase(" on a board of ", scenario.size, " x ", scenario.size,
                                     scenario.walls.empty() ? "" : " with walls (#)");
    const std::string search = board + describeScript(scenario) + ".";
    switch (scenario.action) {
        case Action::countQueens:
            return "numQueens()" + board + ", empty and then with queens on it.";
        case Action::removeQueens:
            return "removeQueen()" + board + " with a few queens on it.";
        case Action::askSquares:
            return "locationIsOK()" + board + ".";
        case Action::placeFirstRow:
            return "placeQueen(0)" + search;
        case Action::runTest:
            return scenario.test.suite.empty() ? "" : "a test of " + scenario.test.suite + ".";
        case Action::callFunction:
            return (scenario.isSecondCall ? "a second call of " : "") + scenario.function + "()" +
                   search;
        default:
            return "solve()" + search;
    }
}

}  // namespace

const std::map<std::string, std::string>& mistakeTitles() {
    static const std::map<std::string, std::string> titles = {
        {Mistake::notStarted, "Still to write"},
        {Mistake::wrongResult, "The result is wrong"},
        {Mistake::endlessLoop, "The code runs too long"},
        {Mistake::endlessRecursion, "The recursion does not stop"},
        {Mistake::crash, "The code crashes"},
        {Mistake::missingReturn, "A return is missing"},
        {Mistake::earlyExit, "The program ends too soon"},
        {Mistake::outOfMemory, "The memory runs out"},
        {Mistake::unsetValue, "A value is read before it is set"},
        {Mistake::badIndex, "An index is out of range"},
        {Mistake::freedMemory, "Freed memory is used"},
        {Mistake::queenCount, "The number of queens is wrong"},
        {Mistake::extraField, "The class has a new variable"},
        {Mistake::notRecursive, "The queens are not placed by recursion"},
        {Mistake::callersQueen, "A call moves its caller's queen"},
        {Mistake::baseCase, "The base case is wrong"},
        {Mistake::searchOrder, "The rows are out of order"},
        {Mistake::noUndo, "A queen is not taken back"},
        {Mistake::resultIgnored, "An answer is not acted on"},
        {Mistake::missedColumn, "A column is missed"},
        {Mistake::missedDiagonal, "A diagonal is missed"},
        {Mistake::safeSquareRefused, "A safe square is refused"},
        {Mistake::wrongSignature, "The function is declared differently"}};
    return titles;
}

std::string describe(const StandIns& standIns) {
    std::vector<std::string> names;
    if (standIns.numQueens) names.emplace_back("numQueens");
    if (standIns.removeQueen) names.emplace_back("removeQueen");
    if (standIns.solve) names.emplace_back("solve");
    return "a right " + joinWithAnd(names) + " in place of yours";
}

std::string describe(const Trace& trace) {
    if (trace.test.title.front() != 0) return printableLine(trace.test.title.data()) + ".";
    const Scenario& scenario = trace.scenario;
    const bool hasStandIns = scenario.standIns != StandIns{};
    return describeAction(scenario) +
           (hasStandIns ? " It has " + describe(scenario.standIns) + "." : "");
}

std::string queensText(int count) {
    return count == 0 ? "no queens" : phrase(count, count == 1 ? " queen" : " queens");
}

std::string truthText(int value) {
    return value != 0 ? "true" : "false";
}

Finding findingAt(const Trace& trace, EventIndex moment, const Place& place, const char* mistake,
                  const std::string& happened, const std::string& think,
                  std::optional<Square> marked) {
    const Picture picture{.size = trace.scenario.size,
                          .pieces = boardBefore(trace, moment).queens(),
                          .marked = marked,
                          .blocks = trace.scenario.walls};
    return {mistake, happened, picture, think, place, moment, describe(trace)};
}

Finding atTheEnd(const Trace& trace, const char* mistake, const std::string& happened,
                 const std::string& think, const char* function) {
    return findingAt(trace, trace.events.size(), placeOfFunction(trace, function), mistake,
                     happened, think);
}

}  // namespace kit
