// What the student's process sets up before their code runs. Each function that returns a bool
// makes system calls that the sandbox forbids, and returns false, with errno set, on failure.
#pragma once

#include "engine/run/meter.hpp"
#include "engine/run/recording.hpp"

namespace nqlab::probe {

// The student's library, which is in the probe's current folder.
constexpr const char* library = "./submission.so";

// Sends the student's output into the trace, and makes their input empty.
bool redirectConsole();

// Records a crash, an abort, an uncaught exception or an exit as the run's ending.
bool catchEndings();

// Ends runs that the meter cannot: see timers.cpp. The time allowed is generous, unless
// `knownRunaway` says that this submission has run out of it before. Then it is short, since the
// code will meet the same loop in one scenario after another.
bool startTimers(std::size_t eventBudget, bool knownRunaway);

// Where a walk of the stack stops: at a variable of the function that calls the student's code.
inline std::uintptr_t stackTop = 0;

}  // namespace nqlab::probe
