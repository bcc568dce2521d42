// Finds the first moment at which a search broke a rule of backtracking. This is used only to
// explain a test that has already failed, so an unusual but correct search loses no points by it.
#pragma once

#include "kit/explain/finding.hpp"

namespace kit {

// How much of the search the exercise asks for.
enum class Goal : std::uint8_t {
    showOneQueen,  // exercise 1: any row will do
    visitRows,     // exercise 2: queens come and go, and what is returned means nothing yet
    solve,
};

// Nothing if the search kept to the rules and returned.
MaybeFinding explainSearch(const Trace& trace, Goal goal);

// Like the above, but if no rule was broken it returns a wrong-result finding that states `facts`.
Finding explainSearch(const Trace& trace, Goal goal, std::string facts);

// Did the search try more than one column in some row?
bool triesSeveralColumns(const Trace& trace);

}  // namespace kit
