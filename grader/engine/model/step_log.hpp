// A step log says what a run did line by line: each call, each line, and each change of a variable.
// Only a logging copy of the student's code writes one (tutor/replay), and only replays and
// quizzes read it. No score depends on it.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "engine/model/event.hpp"

namespace nqlab {

// Those with a * are moments at which a replay can stop. The others only prepare for one.
#define NQLAB_ENTRY_KINDS(KIND)                                                                  \
    KIND(call)    /*   a call is put on the stack; `text` is like "f(2)", `number` its line */   \
    KIND(begin)   /* * the innermost call has its parameters, and begins */                      \
    KIND(line)    /* * it is about to run the line `number` */                                   \
    KIND(move)    /*   it is now on the line `number` */                                         \
    KIND(declare) /*   it has a new variable, whose name is `text` */                            \
    KIND(value)   /*   variable `number`, counting from the outermost call, now holds `text` */  \
    KIND(forget)  /*   the newest variable has gone out of scope */                              \
    KIND(returns) /* * the innermost call is returning `text` */                                 \
    KIND(leave)   /* * it has ended, and its caller goes on; `number` is 1 after an exception */ \
    KIND(drop)    /*   it is taken off the stack, with nothing known of its end */               \
    KIND(print)   /*   the code has printed `number` bytes by now */                             \
    KIND(read)    /* * the square `text` is read, for the answer to a question */                \
    KIND(event)   /* * the trace's event `number` happens */                                     \
    KIND(gap)     /* * what follows was not logged; the log then declares the whole stack anew */

enum class EntryKind : std::uint8_t { NQLAB_ENTRY_KINDS(NQLAB_AS_ENUMERATOR) };

struct LogEntry {
    EntryKind kind = EntryKind::gap;
    int number = 0;
    std::string text = {};
};

inline constexpr std::array entryKindNames = {NQLAB_ENTRY_KINDS(NQLAB_AS_TEXT)};

// The values of a variable that has been given none, and of one whose type cannot be shown.
constexpr const char* unsetValue = "not set";
constexpr const char* unshownValue = "...";

// In a step log a line is one number, which also tells the two files apart. 0 is an unknown line.
constexpr int lineCode(int line, bool isInHeader) {
    return 2 * line + (isInHeader ? 1 : 0);
}

// On its way from the student's process, an entry is a line of text: the letter at its kind's
// distance from this one, its number, a space and its text.
constexpr char firstEntryLetter = 'a';

}  // namespace nqlab
