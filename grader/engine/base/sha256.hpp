#pragma once

#include <string>
#include <string_view>

namespace nqlab {

// The SHA-256 hash of the bytes, in lower-case hexadecimal.
std::string sha256(std::string_view bytes);

}  // namespace nqlab
