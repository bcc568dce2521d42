// Installs handlers that record a crash, an abort, an uncaught exception or an exit as the run's
// ending.
#pragma once

namespace nqlab::probe {

// Call it before entering the sandbox, which forbids its system calls. Returns false, with errno
// set, on failure.
bool catchEndings();

}  // namespace nqlab::probe
