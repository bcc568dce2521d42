// The puzzle with walls: its boards, and its rules.
#pragma once

#include "kit/suite/suite.hpp"

namespace kit::walled {

// Reads a picture such as ". # / . .", whose rows are set apart by slashes.
inline Case withWalls(std::string_view picture) {
    Scenario scenario;
    Square at;
    for (const char mark : picture) {
        if (mark == '#') scenario.walls.push_back(at);
        if (mark == '#' || mark == '.') at.col++;
        if (mark == '/') at = {at.row + 1, 0};
    }
    scenario.size = at.row + 1;
    return {scenario};
}

inline bool isFree(Square square, const std::vector<Square>& queens, const Scenario& scenario) {
    return !among(scenario.walls, square) && linesTo(square, queens, scenario.walls).empty();
}

inline bool hasSolution(const Scenario& scenario, std::vector<Square> queens = {}) {
    const int row = static_cast<int>(queens.size());
    if (row == scenario.size) return true;
    for (Square at{row, 0}; at.col < scenario.size; at.col++) {
        if (!isFree(at, queens, scenario)) continue;
        queens.push_back(at);
        if (hasSolution(scenario, queens)) return true;
        queens.pop_back();
    }
    return false;
}

inline bool isSolution(const Board& board, const Scenario& scenario) {
    bool legal = board.isFull(scenario.size);
    for (const Square queen : board.queens()) {
        legal = legal && isFree(queen, board.queens(), scenario);
    }
    return legal;
}

// The first event that took away a wall which was not put back as it was.
inline std::optional<std::size_t> wallLost(const Trace& trace) {
    std::optional<std::size_t> first;
    for (const Square wall : trace.scenario.walls) {
        std::optional<std::size_t> lost;
        int color = 0;
        for (std::size_t i = 0; i < trace.events.size(); i++) {
            const Event& event = trace.events[i];
            if (event.kind != EventKind::paint || event.square != wall) continue;
            if (event.scripted != 0) color = event.value;
            lost = event.value == color ? std::nullopt : std::optional(lost.value_or(i));
        }
        if (lost && (!first || lost < first)) first = lost;
    }
    return first;
}

// Did the run return with the walls as they were, and a solution or an empty board as `isSolved`
// says?
inline bool endsCleanly(const Trace& trace, bool isSolved) {
    const Board board = finalBoard(trace);
    const bool fits =
        isSolved ? isSolution(board, trace.scenario) : board.count() == 0 && resultOf(trace) == 0;
    return fits && trace.ending == Ending::returned && !wallLost(trace);
}

}  // namespace kit::walled
