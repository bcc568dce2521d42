// The records that make up a trace. They hold only numbers, so they can be copied between
// processes.
#pragma once

#include <array>
#include <cstdint>

namespace nqlab {

struct Square {
    int row = 0;
    int col = 0;

    bool operator==(const Square&) const = default;
};

constexpr bool onBoard(Square square, int size) {
    return square.row >= 0 && square.row < size && square.col >= 0 && square.col < size;
}

// The kinds of event. This list is expanded below into the enum and into the names that pages use.
#define NQLAB_EVENT_KINDS(KIND)                                                             \
    KIND(add)        /* a piece went on `square`; `value` is its color */                   \
    KIND(remove)     /* a piece left `square` */                                            \
    KIND(refusedAdd) /* adding at `square` throws, since it is taken or off the board */    \
    KIND(paint)      /* value: a block's color, or -1 when the block left `square` */       \
    KIND(show)       /* the board was shown */                                              \
    KIND(ask)        /* the search asked whether `square` may be used */                    \
    KIND(answer)     /* ...and was told `value` */                                          \
    KIND(call)       /* the search's recursive function was called for square.row */        \
    KIND(leave)      /* ...and returned `value` */                                          \
    KIND(count)      /* asked how many pieces are needed, the code said `value` */          \
    KIND(fields)     /* the class has `value` more bytes than the given one */              \
    KIND(request)    /* the test is about to ask the code to take the piece off `square` */ \
    KIND(result)     /* the function that the test called returned `value` */

#define NQLAB_AS_ENUMERATOR(name) name,
#define NQLAB_AS_TEXT(name) #name,

enum class EventKind : std::uint8_t { NQLAB_EVENT_KINDS(NQLAB_AS_ENUMERATOR) };
inline constexpr std::array eventKindNames = {NQLAB_EVENT_KINDS(NQLAB_AS_TEXT)};

constexpr std::int32_t noFrame = -1;

struct Event {
    EventKind kind = EventKind::show;
    std::uint8_t looked = 0;    // for an answer: bits, defined by the lab, for what was read
    std::uint8_t scripted = 0;  // 1 if the test supplied this answer, piece or block
    std::uint8_t unused = 0;
    Square square = {};
    std::int32_t value = 0;
    std::uint32_t stackBytes = 0;  // how deep the stack was
    std::int32_t frame = noFrame;  // the innermost call in the student's code
    std::uint32_t printed = 0;     // the bytes of output before this event
};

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
    std::uint32_t event = 0;  // the index of the next one
    std::int64_t index = 0;
    std::int64_t size = 0;           // of what was indexed
    std::array<char, 48> name = {};  // of the variable; it ends with a 0
};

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
    count,  // not an ending: the number of those above
};

}  // namespace nqlab
