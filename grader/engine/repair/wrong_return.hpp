// Finds the line behind a wrong answer from traces alone. Each trace must have been played with an
// answer in focus.
#pragma once

#include "engine/model/kit.hpp"
#include "engine/model/student_code.hpp"

namespace nqlab {

// Moves the finding's place from the function's first line to the return that gave the answer, or
// to the condition that led to it.
void pointAtReturn(Finding& finding, const Trace& trace, const StudentCode& files);

// Gives the line that pointAtReturn() would blame for the answer at an event.
using LineOfAnswer = std::function<int(std::size_t event)>;

// A square is accepted at a function's last return only because no `if` above has refused it. So
// this moves the finding from that return to the `if` that should have; or, if it cannot tell which
// that is, back to the whole function.
void pointAtMissedTest(Finding& finding, const RightRefusals& refusals, const LineOfAnswer& lineOf,
                       const StudentCode& files);

}  // namespace nqlab
