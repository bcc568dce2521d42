// Without nqlab, scenarios run in the test's own process, where a breakpoint works.
#pragma once

#include "kit/explain/finding.hpp"

namespace kit {

// A crash or an exit loses the process. From now on, `lastWords` is first told what happened.
void catchAbruptEndings(void (*lastWords)(const Finding&));

// Does the same if the student's code goes on for some seconds with nothing to show for it.
void catchEndlessLoops();

}  // namespace kit
