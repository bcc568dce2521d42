// The .nqlab folder of a batch's results. It holds only a lock and caches.
#pragma once

#include "hosts/linux/system/descriptor.hpp"
#include "hosts/linux/system/files.hpp"

namespace nqlab {

fs::path stateFolderOf(const fs::path& out);

bool isResultsFolder(const fs::path& folder);

// Creates the results folder if need be. It stays locked while the returned descriptor is open.
// Throws a UsageError if using the folder could lose any file.
Descriptor claimResultsFolder(const fs::path& out);

}  // namespace nqlab
