// Reads a trace from the probe. Student code shares a process with its writer, so any bytes at all
// must be safe here.
#pragma once

#include <string_view>

#include "kit/model/trace.hpp"

namespace nqlab {

// Bytes that make no sense can only come from a stray pointer, so they read as a crash.
kit::Trace readTrace(const kit::Scenario& scenario, std::string_view bytes);

}  // namespace nqlab
