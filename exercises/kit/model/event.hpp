// What is recorded while the student's code runs. Plain numbers, so it can cross processes.
#pragma once

#include <cstdint>

#include "kit/model/geometry.hpp"

namespace kit {

enum class EventKind : std::uint8_t {
    add,         // a queen went on `square`; value: 0 gold, 1 silver
    remove,      // a queen left `square`
    refusedAdd,  // an add at `square`, which is taken or off the board, is about to throw
    paint,       // value: a ColorBlock's color, or -1 when the block left `square`
    show,        // showGrid()
    ask,         // locationIsOK(square) was called
    answer,      // ...and returned `value`
    call,        // placeQueen(square.row) was called
    leave,       // ...and returned `value`
    count,       // numQueens() returned `value`
    fields,      // the class has `value` more bytes than the given one
    removal,     // the test is about to call removeQueen(square)
    result,      // solve(), or the test's own call of placeQueen, returned `value`
};

// What locationIsOK read on its way to an answer. It tells an attempt from a stub.
namespace looked {
constexpr std::uint8_t anywhere = 1;
constexpr std::uint8_t alongDiagonal = 2;
constexpr std::uint8_t everywhere = 4;  // allObjects(), or a square on no line with the asked one
}  // namespace looked

constexpr std::int32_t noFrame = -1;

struct Event {
    EventKind kind = EventKind::show;
    std::uint8_t looked = 0;
    std::uint8_t scripted = 0;  // 1: the answer is the test's, not the student's
    std::uint8_t unused = 0;
    Square square = {};
    std::int32_t value = 0;
    std::uint32_t stackBytes = 0;  // how deep the stack was
    std::int32_t frame = noFrame;  // the innermost call in the student's code
    std::uint32_t printed = 0;     // how much output came before
};

// One call on the stack. Frames form a tree, and a parent always comes before its children.
struct Frame {
    std::int32_t parent = noFrame;
    std::uint32_t address = 0;  // within the student's library
};

enum class Ending : std::uint8_t {
    returned,
    stuck,          // too much work with no event
    tooManySteps,   // the event budget ran out
    tooDeep,        // endless recursion
    badMemory,      // a null pointer, or the like
    badArithmetic,  // integer division by zero
    aborted,        // abort(), a failed assert, or any other fatal signal
    exception,
    exited,
    outOfMemory,
    missingReturn,
};

// The functions that the student writes.
enum class Function : std::uint8_t { numQueens, solve, placeQueen, locationIsOK, removeQueen };
constexpr int functionCount = 5;

}  // namespace kit
