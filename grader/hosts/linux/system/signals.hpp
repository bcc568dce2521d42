// Lets Ctrl-C, or a newer version of the student's file, interrupt a wait.
#pragma once

#include <chrono>
#include <functional>

#include "engine/base/interrupt.hpp"

namespace nqlab {

// Makes Ctrl-C set `interrupted` (engine/base/interrupt.hpp). Also ignores SIGPIPE, so that writing
// to a closed pipe is an ordinary error.
void catchInterrupts();

// Throws Interrupted if Ctrl-C is pressed meanwhile.
void sleepFor(std::chrono::milliseconds time);

// Runs `work`, and abandons it if `stillWanted` returns false. That is checked while this thread
// waits for a child process. Returns false if the work was abandoned.
bool runWhile(const std::function<bool()>& stillWanted, const std::function<void()>& work);
// Makes that check. Code that waits calls it from time to time.
void throwIfUnwanted();

}  // namespace nqlab
