// The lab as students may have it.
#pragma once

#include "compile/home.hpp"
#include "instructor/publish/bundle.hpp"

namespace nqlab {

// Throws a GraderError that names the file if any of it would give a solution away.
Bundle studentCopy(const Home& home);

}  // namespace nqlab
