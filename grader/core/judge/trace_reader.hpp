// Reads a trace from the probe. Student code shares a process with its writer, so any bytes at all
// must be safe here.
#pragma once

#include <string_view>

#include "core/model/trace.hpp"

namespace nqlab {

// Bytes that make no sense can only come from a stray pointer, so they read as a crash.
Trace readTrace(const std::string& scenario, std::string_view bytes);

}  // namespace nqlab
