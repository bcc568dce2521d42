// Built only where reference/ is there.
#include "hidden_cases.hpp"
#include "kit/suite/suite.hpp"

[[maybe_unused]] static const auto families = kit::hiddenFamilies = reference::hiddenCases;
