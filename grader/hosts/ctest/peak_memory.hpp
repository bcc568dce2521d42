#pragma once

#include <cstdint>

namespace nqlab {

// The most memory that this process has used so far, in bytes.
std::uint64_t peakMemory();

}  // namespace nqlab
