// Judges locationIsOK apart from the search, for exercises 4 and 5.
#pragma once

#include <string_view>

#include "kit/model/answers.hpp"

namespace kit {

using SquareKind = bool (*)(const Lines& attacks);

struct Demand {
    SquareKind always;  // every such square must get the right answer

    // ...and at least one such square too, below a queen, or a fixed answer would do.
    SquareKind sometimes;

    Line line;  // the one to draw, when a square is attacked along several
    std::string_view expected;
};

bool isSafe(const Lines& attacks);

// Passes if the answers are right when asked directly, or when asked by the student's own search:
// some add the queen before they ask, and some keep their columns in a global.
void checkAnswers(const Scenario& questions, const Demand& demand);

}  // namespace kit
