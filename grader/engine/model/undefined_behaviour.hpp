// Finds undefined behaviour in a run, and explains it.
//
// An index that is out of range is noted in the trace. Memory that is not set, or is freed, is
// found by playing the run again with junk in all such places: if the run then goes differently,
// the code has read some. Bisection finds which place it was. So a read that changes nothing is no
// bug.
#pragma once

#include "engine/model/finding.hpp"

namespace nqlab {

// Plays the scenario of the trace again, on the same code.
using Replayer = std::function<Trace(int junkPlaces, int junk)>;

// The finding has no picture. For a trace that cannot name lines, it names no place.
std::optional<Finding> findUndefinedBehaviour(const Trace& trace, const Replayer& replay);

}  // namespace nqlab
