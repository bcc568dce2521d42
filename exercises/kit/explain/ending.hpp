// Explains a run that did not return: a crash, an endless loop, an exit.
#pragma once

#include "kit/explain/finding.hpp"

namespace kit {

// Nothing if the code returned normally.
MaybeFinding explainEnding(const Trace& trace);

// Makes a finding whose picture is the final board, and whose place is the start of `function`.
Finding atTheEnd(const Trace& trace, const char* mistake, std::string happened, std::string think,
                 const char* function);

}  // namespace kit
