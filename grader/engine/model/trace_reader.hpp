// Parses a trace from the bytes that the probe sends. The student's code could have overwritten
// them, so this must be safe for any input.
#pragma once

#include <string_view>

#include "engine/model/trace.hpp"

namespace nqlab {

// Invalid bytes give a trace that ends in a crash, since only a stray pointer can cause them.
Trace readTrace(const std::string& scenario, std::string_view bytes);

}  // namespace nqlab
