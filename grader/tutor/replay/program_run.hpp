// Runs the student's own program, and says what went wrong in that run and where.
#pragma once

#include "tutor/replay/run.hpp"

namespace nqlab {

// The program on a board of this size. The work must have compiled.
Run programRun(const GradedWork& graded, int size);

// The run that is most useful to the student: the first failure of a public case, or else their
// program on the usual board.
Run runToReplay(const GradedWork& graded);

// A run that shows the work's first mistake to a class, under its name and with nothing of the
// code. A test may have replaced a function, which takes explaining, so the program's own run is
// preferred.
Run runToShowInClass(const GradedWork& graded);

}  // namespace nqlab
