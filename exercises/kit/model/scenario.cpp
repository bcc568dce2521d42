#include "engine/model/scenario.hpp"

#include <sstream>
#include <stdexcept>

#include "engine/model/lab_names.hpp"
#include "engine/model/trace.hpp"

namespace kit {
namespace {

// How many events a scenario may record before it counts as endless. The busiest honest search
// adds, shows, asks, removes and shows at every square it meets: six events a square. Its first
// 12 x 12 solution then takes about 19,000 events, and the whole 6 x 6 tree about 5,700.
std::size_t eventBudget(const Scenario& scenario) {
    if (scenario.action == Action::summariseSolve || scenario.action == Action::runTest)
        return largestEventBudget;
    if (scenario.script == Script::guided) return 30'000;
    const bool searches =
        scenario.action == Action::solve || scenario.action == Action::callFunction;
    const bool small = scenario.size <= (scenario.walls.empty() ? 6 : 4);
    if (searches && scenario.script == Script::own) return small ? 30'000 : largestEventBudget;
    std::size_t positions = 0;
    for (const Columns& board : scenario.boards) {
        positions += scenario.script == Script::paths ? board.size() : 1;
    }
    const auto size = static_cast<std::size_t>(scenario.size);
    // A steered search goes one row beyond its boards.
    const std::size_t perSquare = scenario.script == Script::steered ? 40 + 8 * size : 40;
    return std::min(10'000 + perSquare * size * positions, largestEventBudget);
}

// Goes through the numbers of a scenario's text in order, for both writing and reading it.
// `transfer(number, highest)` gets what the scenario holds, and returns what it is to hold.
template <class Transfer>
void transferNumbers(Scenario& scenario, Transfer transfer) {
    const auto field = [&]<class Type>(Type& value, auto highest) {
        value = static_cast<Type>(transfer(static_cast<int>(value), static_cast<int>(highest)));
    };
    const auto length = [&](auto& list, int longest) {
        std::size_t count = list.size();
        field(count, longest);
        list.resize(count);
    };
    std::size_t budget = eventBudget(scenario);
    field(scenario.size, largestBoard);
    field(budget, largestEventBudget);
    field(scenario.action, Action::runTest);
    field(scenario.script, Script::guided);
    field(scenario.test.index, 1'000'000);
    field(scenario.test.seed, largestTestSeed);
    StandIns& standIns = scenario.standIns;
    for (bool* flag : {&scenario.warmUp, &scenario.isSecondCall, &standIns.numQueens,
                       &standIns.removeQueen, &standIns.solve})
        field(*flag, true);
    const int size = scenario.size;
    length(scenario.boards, 100'000);
    for (Columns& board : scenario.boards) {
        length(board, size);
        for (int& col : board) field(col, size - 1);
    }
    for (Squares* squares : {&scenario.walls, &scenario.queens}) {
        length(*squares, size * size);
        for (Square& square : *squares) {
            field(square.row, size - 1);
            field(square.col, size - 1);
        }
    }
}

}  // namespace

Scenario solveWith(Script script, int size, Boards boards) {
    std::sort(boards.begin(), boards.end());
    return {Action::solve, size, script, std::move(boards)};
}

Scenario callWith(std::string function, Script script, int size, Boards boards) {
    Scenario scenario = solveWith(script, size, std::move(boards));
    scenario.action = Action::callFunction;
    scenario.function = std::move(function);
    return scenario;
}

bool isOwnRun(const Scenario& scenario) {
    return (scenario.action == Action::solve || scenario.action == Action::callFunction) &&
           scenario.script == Script::own && scenario.standIns == StandIns{} &&
           scenario.queens.empty();
}

std::string encode(Scenario scenario) {
    std::string text;
    transferNumbers(scenario, [&](int number, int /*highest*/) {
        text += std::to_string(number) + ' ';
        return number;
    });
    return text + scenario.function + '/' + scenario.test.suite + '/' + scenario.test.exercise;
}

Scenario decodeScenario(const std::string& text) {
    std::istringstream in(text);
    Scenario scenario;
    transferNumbers(scenario, [&](int number, int highest) {
        if (!(in >> number) || number < 0 || number > highest)
            throw std::invalid_argument("not a valid scenario");
        return number;
    });
    if ((scenario.size == 0) != (scenario.action == Action::runTest))
        throw std::invalid_argument("not a valid scenario");
    for (std::string* name : {&scenario.function, &scenario.test.suite, &scenario.test.exercise})
        std::getline(in >> std::ws, *name, '/');
    return scenario;
}

}  // namespace kit
