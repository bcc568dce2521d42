// Builds and writes a Bundle: files that are kept in memory until they have been checked for
// secrets.
#pragma once

#include "host/system/refresh.hpp"

namespace nqlab {

// Adds a file, or a folder's files, under the name `as`. Hidden files and links within a folder
// are left out.
void addToBundle(Bundle& bundle, const fs::path& from, const std::string& as);

// Throws a UsageError unless the folder is missing or empty.
void requireFreeFolder(const fs::path& folder);

void writeFolder(const Bundle& bundle, const fs::path& folder);

// The bundle as a zip. The same files always give the same bytes.
std::string zipOf(const Bundle& bundle);

}  // namespace nqlab
