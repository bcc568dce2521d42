// The solutions that a scenario has, and those that a search came to.
#pragma once

#include <algorithm>

#include "kit/model/answers.hpp"
#include "kit/suite/suite.hpp"

namespace kit::counting {

inline constexpr const char* countSolutions = "countSolutions";

inline std::vector<Columns> fullOnes(std::vector<Columns> boards, int size) {
    std::erase_if(boards, [size](const Columns& board) { return std::ssize(board) < size; });
    return boards;
}

inline std::vector<Columns> realSolutions(int size) {
    constexpr std::size_t all = 1000;  // more than any row has, up to 8 x 8
    return fullOnes(peacefulBoards(size, all, Dice(0)), size);
}

inline std::vector<Columns> solutionsOf(const Scenario& scenario) {
    if (scenario.script == Script::own) return realSolutions(scenario.size);
    return fullOnes(scenario.boards, scenario.size);
}

// The yes for a last square is enough, since a count need not put that queen down.
inline std::vector<Columns> solutionsMet(const Trace& trace) {
    const int lastRow = trace.scenario.size - 1;
    std::vector<Columns> met;
    for (const Answer& answer : questionsIn(trace)) {
        const Square square = trace.events[answer.event].square;
        if (!answer.accepted || square.row != lastRow) continue;
        met.push_back(boardBefore(trace, answer.event).columnsAbove(lastRow).value());
        met.back().push_back(square.col);
    }
    return met;
}

}  // namespace kit::counting
