// The .nqlab folder, in which a batch keeps what it needs for the next run.
#pragma once

#include "host/system/descriptor.hpp"
#include "host/system/files.hpp"

namespace nqlab {

fs::path stateFolderOf(const fs::path& out);

// Makes `out` a results folder of today's format, and holds it against other batches while the
// result lives. Throws a UsageError if that could lose anything.
Descriptor claimResultsFolder(const fs::path& out);

// Says something on stderr.
void tellInstructor(const std::string& news);

}  // namespace nqlab
