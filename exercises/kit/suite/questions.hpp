// Tests locationIsOK separately from the search, for exercises 4 and 5.
#pragma once

#include "kit/suite/suite.hpp"

namespace kit {

// Chooses squares by the lines along which they are attacked.
using SquareKind = bool (*)(const Lines& attacks);

// Which answers a test requires to be right.
struct Demand {
    SquareKind always;  // every square of this kind must get the right answer

    // At least one square of this kind, on a board with queens, must get the right answer too.
    // Otherwise a function that always gives the same answer would pass.
    SquareKind sometimes;

    Line line;                  // the one to draw, when a square is attacked along several
    std::string_view expected;  // the requirement in words, for the student
};

bool isSafe(const Lines& attacks);
bool isAttackedOnlyDiagonally(const Lines& attacks);

// Fails the test unless the answers are right either when the test asks directly, or when the
// student's own search asks. The second way is needed because some right solutions add the queen
// before they ask, and some keep their columns in a global. Right answers to the test do
// not make up for wrong ones to the search.
void checkAnswers(const Scenario& questions, const Demand& demand);

}  // namespace kit
