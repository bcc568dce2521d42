// Ends runs that the meter (engine/run) cannot, because they spend their time outside the student's
// basic blocks: in library calls, in system calls or in `while (true) {}`. The timers measure the
// process's own CPU time, and ignore any tick in which the student's blocks ran at a usual pace.
#pragma once

#include <cstddef>

namespace nqlab::probe {

// Call it before entering the sandbox. Returns false, with errno set, on failure.
//
// The time allowed is generous, unless `knownRunaway` says that this submission has run out of it
// before. Then it is short, since the code will meet the same loop in one scenario after another.
bool startTimers(std::size_t eventBudget, bool knownRunaway);

}  // namespace nqlab::probe
