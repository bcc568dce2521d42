// Where no edit is found, the trace still shows which `return` gave a wrong answer, and why.
#pragma once

#include "core/model/finding.hpp"
#include "core/slips/parsed_file.hpp"

namespace nqlab {

// `trace` must have been played with the finding's moment in focus. Moves the finding from a
// function's first line to that return, or to the condition that led to it.
void pointAtReturn(Finding& finding, const Trace& trace, const std::vector<ParsedFile>& files);

// Does the function at the finding have a loop that the trace never saw go round? Then it has been
// worked on, although it behaves like a stub.
bool hasIdleLoop(const Finding& finding, const Trace& trace, const std::vector<ParsedFile>& files);

}  // namespace nqlab
