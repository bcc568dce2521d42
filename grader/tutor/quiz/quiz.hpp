// A quiz asks a student to predict what their own code does on a small board. Every answer is read
// from a run of that code, and never from the reference.
#pragma once

#include "tutor/replay/debugger.hpp"

namespace nqlab {

struct Question {
    enum class Kind : std::uint8_t {
        nextSquare,
        returnValue,
        loopVariable,
        waitingCalls,
        nextLine,
        whatIf,
        nextRemoval  // only in an oral check
    };

    Kind kind = Kind::nextSquare;
    std::string text;  // it can be read alone: it says what is on the board
    std::string answer;
    std::size_t answered = 0;  // the entry of the run's replayLog() at which the answer shows
    int rank = 0;              // the lower, the more it shows of the recursion
    int line = 0;              // of the source file, if the question names one

    std::size_t asked = 0;          // the entry at which the question is put
    std::size_t eventsDone = 0;     // by then
    std::optional<Run> changedRun;  // for whatIf: what the changed code does
};

struct Quiz {
    int seed = 0;
    Run run;
    std::vector<Question> questions;  // none if the program ends on no board that is tried
};

// The same work and seed give the same quiz. The work must have compiled.
Quiz makeQuiz(const Build& build, Debugger& debugger, int seed);

// What to tell a student whose quiz has no questions.
constexpr const char* whyNoQuestions =
    "There is nothing to predict yet: a quiz needs a program that does something, and runs to its "
    "end. Check your work to see what to do next.";

}  // namespace nqlab
