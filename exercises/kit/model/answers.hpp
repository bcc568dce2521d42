// What was asked of locationIsOK in a trace, and what it said.
#pragma once

#include "kit/model/trace.hpp"

namespace kit {

// One question on a board that a search can reach: a queen in each row above, none attacking
// another, and nothing else but perhaps a queen on the asked square itself, which is no wall.
struct Answer {
    std::size_t event = 0;       // the ask
    std::uint64_t question = 0;  // the same for the same board and square
    Lines attacks = {};
    bool emptyBoard = false;
    bool answered = false;  // false if the run ended inside the call
    bool accepted = false;
    bool scripted = false;  // the test answered
    std::uint8_t looked = 0;
};

std::vector<Answer> questionsIn(const Trace& trace);

// Those that the student's own function was asked.
std::vector<Answer> answersIn(const Trace& trace);

// By the full rules of the puzzle.
bool isRight(const Answer& answer);

}  // namespace kit
