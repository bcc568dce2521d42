// One bug, one charge. numQueens, removeQueen and solve each have a test of their own, but every
// search needs them. So a case that fails is tried again with a right one in place of any that is
// broken, and the better result counts. A whole puzzle still has to work with the student's own.
#pragma once

#include <functional>

#include "kit/explain/finding.hpp"

namespace kit {

// Runs the body of one case, once or more, and reports its failure if that stands.
void runCase(const std::function<void()>& body);

// The scenario as the present try of the case plays it. With `keepsSolve`, solve is not replaced.
Scenario withStandIns(Scenario scenario, bool keepsSolve = false);

// Notes that the present try has failed. Outside runCase(), it is reported at once.
void noteFailure(const Trace& trace, const Finding& finding);

// Plays a scenario just as it is, on the code under test or on the code before any edit.
enum class Code : std::uint8_t { underTest, unedited };
const Trace& playExactly(const Scenario& scenario, Code code = Code::underTest);

}  // namespace kit
