// The .nqlab folder, in which a batch keeps what it needs for the next run.
#pragma once

#include "host/system/descriptor.hpp"
#include "host/system/files.hpp"

namespace nqlab {

fs::path stateFolderOf(const fs::path& out);

// Does the file of this name in that folder hold an option, or where a table came from?
bool isSavedOption(const std::string& name);

// Creates the results folder, or upgrades one from an older release. It stays locked while the
// returned descriptor is open. Throws a UsageError if using the folder could lose any file.
Descriptor claimResultsFolder(const fs::path& out);

// Prints a message on stderr.
void tellInstructor(const std::string& news);

}  // namespace nqlab
