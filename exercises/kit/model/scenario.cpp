#include "kit/model/scenario.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace kit {

Scenario solveWith(Script script, int size, std::vector<Columns> boards) {
    std::sort(boards.begin(), boards.end());
    return {.action = Action::solve, .size = size, .script = script, .boards = std::move(boards)};
}

Scenario callWith(std::string function, Script script, int size, std::vector<Columns> boards) {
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

bool beginsABoard(const Scenario& scenario, const Columns& columns) {
    const auto found = std::lower_bound(scenario.boards.begin(), scenario.boards.end(), columns);
    return found != scenario.boards.end() && found->size() >= columns.size() &&
           std::equal(columns.begin(), columns.end(), found->begin());
}

// The busiest honest search adds, shows, asks, removes and shows at every square it meets: six
// events a square. Its first 12 x 12 solution then takes about 19,000 events, and the whole 6 x 6
// tree about 5,700.
std::size_t eventBudget(const Scenario& scenario) {
    if (scenario.action == Action::summariseSolve) return largestEventBudget;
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

std::string encode(const Scenario& scenario) {
    std::string text = std::to_string(scenario.size) + " " + std::to_string(eventBudget(scenario));
    const auto put = [&text](int number) { text.append(" ").append(std::to_string(number)); };
    put(static_cast<int>(scenario.action));
    put(static_cast<int>(scenario.script));
    const StandIns& standIns = scenario.standIns;
    for (const bool flag : {scenario.warmUp, scenario.isSecondCall, standIns.numQueens,
                            standIns.removeQueen, standIns.solve})
        put(flag ? 1 : 0);
    put(static_cast<int>(scenario.boards.size()));
    for (const Columns& board : scenario.boards) {
        put(static_cast<int>(board.size()));
        for (const int col : board) put(col);
    }
    for (const std::vector<Square>* squares : {&scenario.walls, &scenario.queens}) {
        put(static_cast<int>(squares->size()));
        for (const Square square : *squares) {
            put(square.row);
            put(square.col);
        }
    }
    return text + " " + scenario.function;
}

Scenario decodeScenario(const std::string& text) {
    std::istringstream in(text);
    const auto take = [&in](int lowest, int highest) {
        int number = 0;
        if (!(in >> number) || number < lowest || number > highest) {
            throw std::invalid_argument("not a valid scenario");
        }
        return number;
    };
    Scenario scenario;
    scenario.size = take(1, largestBoard);
    take(0, static_cast<int>(largestEventBudget));
    scenario.action = static_cast<Action>(take(0, static_cast<int>(Action::summariseSolve)));
    scenario.script = static_cast<Script>(take(0, static_cast<int>(Script::steered)));
    StandIns& standIns = scenario.standIns;
    for (bool* flag : {&scenario.warmUp, &scenario.isSecondCall, &standIns.numQueens,
                       &standIns.removeQueen, &standIns.solve})
        *flag = take(0, 1) == 1;
    scenario.boards.resize(static_cast<std::size_t>(take(0, 100'000)));
    for (Columns& board : scenario.boards) {
        board.resize(static_cast<std::size_t>(take(0, scenario.size)));
        for (int& col : board) col = take(0, scenario.size - 1);
    }
    for (std::vector<Square>* squares : {&scenario.walls, &scenario.queens}) {
        squares->resize(static_cast<std::size_t>(take(0, scenario.size * scenario.size)));
        for (Square& square : *squares)
            square = {take(0, scenario.size - 1), take(0, scenario.size - 1)};
    }
    in >> scenario.function;
    return scenario;
}

}  // namespace kit
