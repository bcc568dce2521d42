// A case is one scenario that a test is run on. Public cases are in the suites. A SCORED_TEST also
// names a family, and gets that family's hidden cases from reference/.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/dice.hpp"
#include "kit/model/scenario.hpp"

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

struct Case {
    Scenario scenario;
    bool hidden = false;
};
using Cases = std::vector<Case>;

// "8x8", or "hidden_9x9": a valid GoogleTest name.
std::string caseName(const Case& testCase);

// Reads a board from text such as ". Q . . / . . . Q", where a slash ends a row.
Columns fromPicture(std::string_view picture);

using nqlab::Dice;

// Makes boards, from empty to full, on which no queen attacks another. There are at most `perRow`
// for each number of filled rows. With each board, the result also has that board's first rows
// alone. It is sorted.
std::vector<Columns> peacefulBoards(int size, std::size_t perRow, Dice dice);

// A scenario that asks locationIsOK about every square of the next row, on each of those boards.
Scenario questionsOn(int size, std::size_t perRow, Dice dice);

// The public cases that more than one exercise shares.
Cases roomyCases();
Cases questionCases();

}  // namespace kit
