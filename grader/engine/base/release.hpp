#pragma once

namespace nqlab {

// CMakeLists.txt reads it from here, and CHANGELOG.md has a section for it.
constexpr const char* releaseNumber = "3.0.0";

}  // namespace nqlab
