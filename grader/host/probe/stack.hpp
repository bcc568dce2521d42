// Finds where the student's code is, from the machine's own stack.
#pragma once

#include "core/meter/recording.hpp"

namespace nqlab::probe {

void beginRecording(Recording& shared, const char* libraryPath);

// `local` lives in a call that is outside all of the student's.
void markStackTop(const void* local);

}  // namespace nqlab::probe
