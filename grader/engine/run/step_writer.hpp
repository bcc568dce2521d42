// Writes the step log (engine/model/step_log.hpp), in the student's process. It does nothing until
// the student's code calls nqlabLogger(), which only a logging copy does.
#pragma once

#include "engine/model/event.hpp"

namespace nqlab::probe {

// Empties the log. It starts again just before the event in PlayOptions::focus.
void restartStepLog();

// The next event of the trace is happening.
void logEvent();

void logRead(Square square);

}  // namespace nqlab::probe
