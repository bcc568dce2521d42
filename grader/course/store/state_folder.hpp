// Tells a batch's results folder from any other, and locks it.
#pragma once

#include "hosts/linux/system/descriptor.hpp"
#include "hosts/linux/system/files.hpp"

namespace nqlab {

// In a results folder. It holds only a lock and caches.
constexpr const char* stateFolder = ".nqlab";

bool isResultsFolder(const fs::path& folder);

// Creates the results folder if need be. It stays locked while the returned descriptor is open.
// Throws a UsageError if using the folder could lose any file.
Descriptor claimResultsFolder(const fs::path& out);

}  // namespace nqlab
