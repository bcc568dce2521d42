// Compiles a submission into a shared library for the probe, with this machine's compiler.
#pragma once

#include "engine/score/host.hpp"
#include "hosts/linux/compile/toolkit.hpp"

namespace nqlab {

// As Host::compile, but the result has no Build: the library is left in `folder`, as submission.so.
CompileResult compileInFolder(const CompileJob& job, const fs::path& folder);

}  // namespace nqlab
