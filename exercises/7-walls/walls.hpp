// The puzzle with walls: its boards, and its rules.
#pragma once

#include "kit/suite/suite.hpp"

namespace kit {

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

// The first event that took away a wall which was not put back as it was.
inline std::optional<EventIndex> wallLost(const Trace& trace) {
    std::optional<EventIndex> first;
    for (const Square wall : trace.scenario.walls) {
        std::optional<EventIndex> lost;
        int color = 0;
        for (const Event& event : trace.events) {
            if (event.kind != EventKind::paint || event.square != wall) continue;
            if (event.scripted != 0) color = event.value;
            lost = event.value == color ? std::nullopt
                                        : std::optional(lost.value_or(trace.indexOf(event)));
        }
        if (lost && (!first || lost < first)) first = lost;
    }
    return first;
}

// Did the run return with the walls as they were, and a solution or an empty board as `isSolved`
// says?
inline bool endsCleanly(const Trace& trace, bool isSolved) {
    const bool fits = isSolved ? finalBoard(trace).solves(trace.scenario)
                               : endsEmpty(trace) && resultOf(trace) == 0;
    return fits && trace.returned() && !wallLost(trace);
}

}  // namespace kit
