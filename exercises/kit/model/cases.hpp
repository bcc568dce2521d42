// The boards and scripts that tests are run on. Each case is a scenario; its family says which
// tests take it, so that the hidden cases can join them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/dice.hpp"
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

// Reads a picture such as ". Q . . / . . . Q", whose rows are set apart by slashes.
Columns fromPicture(std::string_view picture);

using nqlab::Dice;

// Grows boards a row at a time from the empty one, and keeps at most `perRow` of each height. No
// queen attacks another, and every board's beginnings are there too. Sorted.
std::vector<Columns> peacefulBoards(int size, std::size_t perRow, Dice dice);

// Questions about every square of the next row, on such boards.
Scenario questionsOn(int size, std::size_t perRow, Dice dice);

// The public cases that more than one exercise shares.
Cases roomyCases();
Cases questionCases();

}  // namespace kit
