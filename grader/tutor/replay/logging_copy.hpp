// Makes a copy of a submission that writes a step log (engine/model/step_log.hpp) as it runs. It
// works on the source and not on debug information, so it serves every host and compiler alike.
//
//     bool f(int row) {        bool f(int row) { ENTER; DECLARE(row); BEGIN;
//         int n = row + 1;         STATEMENT; int n = row + 1; DECLARE(n);
//         return n > 3;            STATEMENT; return RESULT, (n > 3);
//     }                        STATEMENT; }
//
// The lab's step_hooks.hpp and engine/model/step_logger.hpp define what it calls.
#pragma once

#include "engine/model/submission.hpp"

namespace nqlab {

// The submission must have its header.
Submission loggingCopy(const Submission& submission);

}  // namespace nqlab
