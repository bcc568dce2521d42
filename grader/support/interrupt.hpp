// Turns Ctrl-C into an exception, so that processes, folders and the terminal are cleaned up.
#pragma once

#include <chrono>

namespace nqlab {

// Also makes a write to a closed pipe an error rather than a death.
void catchInterrupts();

void throwIfInterrupted();

// Throws Interrupted as soon as it should.
void sleepFor(std::chrono::milliseconds time);

}  // namespace nqlab
