// Tells a recursive backtracking search from other ways to fill the board. It looks at how deep the
// stack is as queens come and go, so a recursive helper or lambda counts as recursion too. Unlike
// the other files here, this one decides points: see exercises 2 and 3.
#pragma once

#include "kit/explain/finding.hpp"

namespace kit {

// The most queens that were on the board at once, each added deeper in the stack than the one
// before her.
int recursionDepth(const Trace& trace);

// A finding if the run put seven or more queens on the board, from a loop.
MaybeFinding fillsByLoop(const Trace& trace);

// A finding if the search goes back a row in any other way than by returning to the call that added
// that row's queen, and letting that call move her.
MaybeFinding movesCallersQueen(const Trace& trace);

}  // namespace kit
