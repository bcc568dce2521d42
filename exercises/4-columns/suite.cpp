// Exercise 4 questions locationIsOK. A square attacked only along a diagonal may get either answer.
#include "kit/suite/questions.hpp"

using namespace kit;

static bool columnIsTaken(const Lines& attacks) {
    return attacks.has(Line::column);
}

SCORED_TEST(RefusesATakenColumn, questions, questionCases) {
    checkAnswers(given, {.always = columnIsTaken,
                         .sometimes = isSafe,
                         .line = Line::column,
                         .expected = "false for every square below a queen; true for a safe one."});
}

SCORED_TEST(AcceptsAFreeColumn, questions, questionCases) {
    checkAnswers(given, {.always = isSafe,
                         .sometimes = columnIsTaken,
                         .line = Line::column,
                         .expected = "true for every safe square; false for one below a queen."});
}
