// Exercise 0 has no points. Its test shows that the student's code builds, loads and can be called.
#include "kit/suite/suite.hpp"

using namespace kit;

static Cases usualBoard() {
    return {roomyCases().front()};
}

SCORED_TEST(BuildsAndStarts, none, usualBoard) {
    const Trace& trace = run({.action = Action::countQueens, .size = 8, .boards = given.boards});
    if (countEvents(trace, EventKind::fields) == 0) {
        fail(trace, explainEnding(trace).value_or(Finding{}), "an NQueens object can be made.");
    }
}
