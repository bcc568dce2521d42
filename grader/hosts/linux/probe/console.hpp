// The student's standard streams: output goes into the trace, and input is empty.
#pragma once

namespace nqlab::probe {

// Returns false, with errno set, on failure.
bool redirectConsole();

}  // namespace nqlab::probe
