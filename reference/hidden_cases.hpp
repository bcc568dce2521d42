// Further boards and scripts for the public tests. They ask for nothing new, and stay within the
// public sizes, so honest work scores the same with them; remembered answers do not.
#pragma once

#include <cstdint>

#include "kit/model/cases.hpp"

namespace reference {

kit::Cases hiddenCases(kit::Family family, std::uint64_t seed);

}  // namespace reference
