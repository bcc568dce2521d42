// Explains a run that did not return: a crash, an endless loop, an exit.
#pragma once

#include "kit/explain/finding.hpp"

namespace kit {

// Nothing if the code returned normally.
MaybeFinding explainEnding(const Trace& trace);

// A finding about the board as the run left it.
Finding atTheEnd(const Trace& trace, const char* mistake, std::string happened, std::string think,
                 const char* function);

}  // namespace kit
