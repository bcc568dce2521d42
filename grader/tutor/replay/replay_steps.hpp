// A replay's log is all that it shows, in order: a step log (engine/model/step_log.hpp) that has
// every event from the run's `begin` to its `end`. Where the run has no log of its own, the calls
// and their lines are worked out from the trace, and there are no values.
#pragma once

#include "tutor/replay/run.hpp"

namespace nqlab {

// It ends with the stack as it was when the run ended, if the replay goes on to that.
std::vector<LogEntry> replayLog(const Run& run);

}  // namespace nqlab
