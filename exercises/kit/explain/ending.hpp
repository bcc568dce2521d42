// Explains a run that did not return: a crash, an endless loop, an exit.
#pragma once

#include "kit/explain/finding.hpp"

namespace kit {

// Nothing if the code returned normally.
Verdict explainEnding(const Trace& trace);

// A finding about the board as the run left it.
Finding atTheEnd(const Trace& trace, Mistake mistake, std::string happened, std::string think,
                 Function function);

}  // namespace kit
