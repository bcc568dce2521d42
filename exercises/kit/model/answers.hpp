// Collects the calls of locationIsOK in a trace, with their results.
#pragma once

#include "kit/model/board.hpp"

namespace kit {

// One call of locationIsOK. Only calls on a board that a right search can reach are collected: each
// row above the square has one queen, and none attacks another. The square itself may hold a queen,
// but no wall.
struct Answer {
    EventIndex event = 0;  // the `ask`
    Square square = {};
    Lines attacks = {};  // the lines along which the square is attacked
    std::uint8_t looked = 0;
    std::uint64_t question = 0;      // equal for calls with the same board and square
    std::uint64_t takenColumns = 0;  // a bit for each column that has a queen above the square
    bool answered = false;           // false if the run ended inside the call
    bool accepted = false;
    bool scripted = false;  // the test answered in the student's place
};
using Answers = std::vector<Answer>;

// All such calls, whoever answered them.
Answers questionsIn(const Trace& trace);

// Only the calls that the student's own function answered. The trace keeps the list.
const Answers& answersIn(const Trace& trace);

// Did the code read squares along a diagonal, other than by going over the whole board?
bool walksADiagonal(const Trace& trace);

// Is the answer right, when columns and diagonals both count?
inline bool isRight(const Answer& answer) {
    return answer.answered && answer.accepted == answer.attacks.empty();
}

}  // namespace kit
