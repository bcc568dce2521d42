// Helpers for making cases. Public cases are in the suites. A SCORED_TEST also names a family, and
// gets that family's hidden cases from reference/.
#pragma once

#include "engine/base/dice.hpp"
#include "kit/model/geometry.hpp"

namespace kit {

enum class Family : std::uint8_t {
    none,        // takes no hidden cases
    roomy,       // a size of 8 or more, and a board of queens to use; exercises 1 and 2
    onePath,     // only one full board is allowed
    deadEnds,    // one full board is allowed, and shorter ones that lead nowhere
    noWay,       // only short boards are allowed
    questions,   // boards that a search can reach
    smallSolve,  // the whole puzzle
    largeSolve,
};

// Makes boards, from empty to full, on which no queen attacks another. There are at most `perRow`
// for each number of filled rows. With each board, the result also has that board's first rows
// alone. It is sorted.
Boards peacefulBoards(int size, std::size_t perRow, Dice dice, const Squares& walls = {});

// A scenario that asks locationIsOK about every square of the next row, on each of those boards.
Scenario questionsOn(int size, std::size_t perRow, Dice dice);

// The public cases that more than one exercise shares.
Cases roomyCases();
Cases questionCases();

}  // namespace kit
