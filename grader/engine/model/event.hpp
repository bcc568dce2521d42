// The records that make up a trace. They hold only numbers, so they can be copied between
// processes.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace nqlab {

struct Square {
    int row = 0;
    int col = 0;

    bool operator==(const Square&) const = default;
};
using Squares = std::vector<Square>;

constexpr bool onBoard(Square square, int size) {
    return square.row >= 0 && square.row < size && square.col >= 0 && square.col < size;
}

enum class EventKind : std::uint8_t {
    add,         // a queen went on `square`; `value` is 0 for gold and 1 for silver
    remove,      // a queen left `square`
    refusedAdd,  // adding at `square` throws, since it is taken or off the board
    paint,       // `value` is a ColorBlock's color, or -1 when the block left `square`
    show,        // the board was shown
    ask,         // locationIsOK(square) was called
    answer,      // ...and returned `value`
    call,        // placeQueen(square.row) was called
    leave,       // ...and returned `value`
    count,       // numQueens() returned `value` to the test
    fields,      // the class has `value` more bytes than the given one
    request,     // the test is about to call removeQueen(square); or a test.cpp, any function
    result,      // solve(), or whatever else the test called, returned `value`
};

// The names that pages use, in the same order.
inline constexpr std::array eventKindNames = {"add",    "remove",  "refusedAdd", "paint", "show",
                                              "ask",    "answer",  "call",       "leave", "count",
                                              "fields", "request", "result"};

// The bits of Event::looked: which squares locationIsOK read before it answered. They help to tell
// a wrong attempt from a function that has not been started.
namespace looked {
constexpr std::uint8_t anywhere = 1;
constexpr std::uint8_t alongDiagonal = 2;
constexpr std::uint8_t everywhere = 4;  // allObjects(), or a square on no line with the asked one
constexpr std::uint8_t offTheBoard = 8;
}  // namespace looked

constexpr std::int32_t noFrame = -1;

struct Event {
    EventKind kind = EventKind::show;
    std::uint8_t looked = 0;    // for an answer: the bits above
    std::uint8_t scripted = 0;  // 1 if the test supplied this answer, queen or wall
    std::uint8_t unused = 0;
    Square square = {};
    std::int32_t value = 0;
    std::uint32_t stackBytes = 0;  // how deep the stack was
    std::int32_t frame = noFrame;  // the innermost call in the student's code
    std::uint32_t printed = 0;     // the bytes of output before this event
};

// An event's position in its trace. The number of events stands for the end of the run, or for
// no event.
using EventIndex = std::size_t;

constexpr bool isSameEvent(const Event& one, const Event& other) {
    return one.kind == other.kind && one.square == other.square && one.value == other.value;
}

// One call on the stack. Frames form a tree, and a parent always comes before its children.
struct Frame {
    std::int32_t parent = noFrame;
    std::uint32_t address = 0;  // within the student's library
};

// A square that the code read while it worked out an answer.
struct SquareRead {
    Square square = {};
    std::int32_t frame = noFrame;
};

// Something that the code did with memory: see engine/run/memory.hpp.
struct MemoryNote {
    enum class Kind : std::uint8_t {
        none,
        // These are undefined behaviour.
        badIndex,
        emptyList,  // back(), pop() or the like, of a container with no element
        badDelete,
        // These make memory that must not be read.
        unsetVariable,
        unsetBlock,  // from new
        freedBlock,
    };

    Kind kind = Kind::none;
    std::int32_t frame = noFrame;
    std::uint32_t event = 0;  // the index of the event that followed
    std::int64_t index = 0;
    std::int64_t size = 0;           // of what was indexed
    std::array<char, 48> name = {};  // of the variable; it ends with a 0
};

// How far a test of an exercise's test.cpp has got. Each text ends with a 0.
struct TestRecord {
    std::int32_t count = 0;              // of the tests in its suite
    std::uint8_t isTestsTurn = 0;        // 1 while none of the student's functions is running
    std::uint8_t hasMadeObject = 0;      // of the student's class
    std::array<char, 48> function = {};  // the latest that it called
    std::array<char, 250> title = {};
};

// Copies as much of a text as fits, with a 0 after it.
template <std::size_t Size>
void setText(std::array<char, Size>& letters, std::string_view text) {
    letters[text.copy(letters.data(), Size - 1)] = 0;
}

// How a run ended.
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
    // Only a test.cpp has these. Their text is GoogleTest's, or the function's declaration.
    failedCheck,
    missingFunction,
    wrongSignature,
    count,  // not an ending: the number of those above
};

}  // namespace nqlab
