// Source code can ask the compiler to optimise it, or to change how it is linked. That would hide
// the calls and the stack that the tests watch, so such requests are switched off.
#pragma once

#include "engine/syntax/tokens.hpp"

namespace nqlab {

// One splice for each such pragma or attribute.
std::vector<Splice> removeOptimiserHints(std::string_view source);

}  // namespace nqlab
