// Explains a run that did not return: a crash, an endless loop or recursion, an exit.
#pragma once

#include "engine/model/finding.hpp"

namespace nqlab {

// `stack` is the student's calls when the run ended, innermost first. The finding has no picture.
Finding explainAbruptEnding(const Trace& trace, const std::vector<Place>& stack);

// Is it a crash, a runaway or undefined behaviour, with the line that was running?
bool isCaughtInTheAct(const Finding& finding);

}  // namespace nqlab
