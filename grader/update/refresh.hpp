// Updates a starter repository, or a student's copy of one, to a newer version of the lab. A file
// is replaced or removed only if it is known to be the lab's, or after it has been backed up.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "hosts/linux/system/files.hpp"

namespace nqlab {

// A set of files in memory: the content of each, by its path.
using Bundle = std::map<std::string, std::string>;

// Is it in a starter repository's hidden folder, which holds the tool, its source and the manifest?
bool isInternal(const std::string& path);

// A heading with a count, and then a line for each path. Empty if there are none.
std::string listing(const std::string& heading, const std::vector<std::string>& paths);

// The Unix permissions for a file with this content. Scripts and programs are executable.
unsigned modeFor(const std::string& content);

// Adds .nqlab/manifest, which lists each file's hash. A later update uses it to tell which files
// have been edited.
void addManifest(Bundle& handout);

// Is this file of a starter repository known to be just as `nqlab handout` wrote it?
bool isAsHandedOut(const Bundle& handout, const std::string& path);

// Reads the starter repository in a folder. Throws a UsageError if the folder is not one.
Bundle readHandout(const fs::path& folder);

// Updates `folder` to `handout`, which must have its manifest, and returns a summary for the user.
// The student's own two files are never replaced.
std::string refreshHandout(const fs::path& folder, const Bundle& handout);

}  // namespace nqlab
