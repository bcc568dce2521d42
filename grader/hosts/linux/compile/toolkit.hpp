// The toolkit is a folder with a copy of each lab file that a compile needs: the given headers, the
// adapter, the preludes and the runtime library. The compiler may read it, but never the lab.
// These functions may be called from several threads.
#pragma once

#include "hosts/linux/compile/tools.hpp"

namespace nqlab {

// A hash of the compiler, its flags and the files in the toolkit.
std::string toolkitFingerprint();

// It is written at the first call: in the user's cache, or else in a temporary folder.
const fs::path& toolkitFolder();

// The path of a prelude's precompiled form, or of the prelude itself if there is no cache.
fs::path precompiledPrelude(const std::string& name);

// Runs the compiler in `folder`, with the toolkit's headers in reach.
ProcessResult runCompiler(const fs::path& folder, std::vector<std::string> flags,
                          const std::vector<std::string>& more, Input input = Input::students);

}  // namespace nqlab
