// Builds and writes a Bundle: files that are kept in memory until they have been checked for
// secrets.
#pragma once

#include "hosts/linux/system/refresh.hpp"

namespace nqlab {

// Adds a file, or a folder's files, under the name `as`. Hidden files and links within a folder
// are left out.
void addToBundle(Bundle& bundle, const fs::path& from, const std::string& as);

// Throws a UsageError unless the folder is missing or empty.
void requireFreeFolder(const fs::path& folder);

void writeFolder(const Bundle& bundle, const fs::path& folder);

// The bundle as an archive, whose kind follows from `name`. The same files always give the same
// bytes.
std::string archiveOf(const Bundle& bundle, const std::string& name);

}  // namespace nqlab
