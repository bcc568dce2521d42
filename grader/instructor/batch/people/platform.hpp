#pragma once

#include <cstdint>

namespace nqlab {

// The course system that wrote a roster, or that named an upload. Its ids mean nothing in another.
enum class Platform : std::uint8_t { none, canvas, moodle };

}  // namespace nqlab
