// Exercise 0 has no points. Its test shows that the student's code builds, loads and can be called.
#include "kit/suite/suite.hpp"

using namespace kit;

static Cases oneBoard() {
    return {roomyCases().front()};
}

SCORED_TEST(BuildsAndStarts, none, oneBoard) {
    const Trace& trace = run({Action::countQueens, given.size, Script::own, given.boards});
    if (!hasEvent(trace, EventKind::fields)) {
        fail(trace, explainEnding(trace).value_or(Finding{}), "an NQueens object can be made.");
    }
}
