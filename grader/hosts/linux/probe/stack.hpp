// Walks the machine's stack to find which of the student's functions are running.
#pragma once

#include "engine/run/recording.hpp"

namespace nqlab::probe {

// Sets where the trace is written, and which library holds the student's code.
void beginRecording(Recording& shared, const char* libraryPath);

// Tells the walk where to stop. `local` is a variable of a function that calls the student's code.
void markStackTop(const void* local);

}  // namespace nqlab::probe
