// A step log says what a run did line by line: each call, each line, and each change of a variable.
// Only a logging copy of the student's code writes one (tutor/replay), and only replays and
// quizzes read it. No score depends on it.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace nqlab {

// Those with a * are moments at which a replay can stop. The others only prepare for one.
enum class EntryKind : std::uint8_t {
    call,     //   a call is put on the stack; `text` is like "f(2)", `number` its line
    begin,    // * the innermost call has its parameters, and begins
    line,     // * it is about to run the line `number`
    move,     //   it is now on the line `number`
    declare,  //   it has a new variable, whose name is `text`
    value,    //   variable `number`, counting from the outermost call, now holds `text`
    forget,   //   the newest variable has gone out of scope
    returns,  // * the innermost call is returning `text`
    leave,    // * it has ended, and its caller goes on; `number` is 1 after an exception
    drop,     //   it is taken off the stack, with nothing known of its end
    print,    //   the code has printed `number` bytes by now
    read,     // * the square `text` is read, for the answer to a question
    event,    // * the trace's event `number` happens
    gap,      // * what follows was not logged; the log then declares the whole stack anew
};

// The names that pages use, in the same order.
inline constexpr std::array entryKindNames = {"call",  "begin",  "line",    "move",  "declare",
                                              "value", "forget", "returns", "leave", "drop",
                                              "print", "read",   "event",   "gap"};

struct LogEntry {
    EntryKind kind = EntryKind::gap;
    int number = 0;
    std::string text;
};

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
