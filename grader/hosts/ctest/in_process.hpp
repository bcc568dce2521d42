// Without nqlab, a scenario runs in the test's own process, where a breakpoint works. This defines
// playScenario() for that case. Nothing is confined, and no line numbers are known.
#pragma once

#include "engine/model/finding_view.hpp"

namespace nqlab {

// A crash or an exit in the student's code ends the process. From now on, `report` is called with
// an explanation first.
void catchAbruptEndings(void (*report)(const Finding&));

// A `report` for a program that CTest runs.
void printFinding(const Finding& finding);

// Also ends the process, in the same way, if the student's code runs for seconds with no event.
void catchEndlessLoops();

// The most memory that this process has used so far, in bytes.
std::uint64_t peakMemory();

}  // namespace nqlab
