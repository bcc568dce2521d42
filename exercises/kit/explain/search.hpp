// Finds the first moment at which a search broke the lab's rules. Tests decide what passes; this
// only explains a failure, so a style that it does not know costs nothing.
#pragma once

#include "kit/explain/finding.hpp"

namespace kit {

enum class Goal : std::uint8_t {
    showOneQueen,  // exercise 1: any row will do
    visitRows,     // exercise 2: queens come and go, and what is returned means nothing yet
    solve,
};

// Nothing if the search kept to the rules and returned.
MaybeFinding explainSearch(const Trace& trace, Goal goal);

// As above, or else wrong-result with the facts that the test found.
Finding explainSearch(const Trace& trace, Goal goal, std::string facts);

// Did the search try more than one column in some row?
bool triesSeveralColumns(const Trace& trace);

}  // namespace kit
