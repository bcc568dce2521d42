// Updates a starter repository, or a student's copy of one, to a newer version of the lab. Outside
// .nqlab/, an edited file is kept, or backed up before it is replaced.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "host/system/files.hpp"

namespace nqlab {

// A set of files in memory: the content of each, by its path.
using Bundle = std::map<std::string, std::string>;

// The Unix permissions for a file with this content. One that starts with #! is executable.
unsigned modeFor(const std::string& content);

// Adds .nqlab/manifest, which lists each file's hash. A later update uses it to tell which files
// have been edited.
void addManifest(Bundle& handout);

// Reads the starter repository in a folder. Throws a UsageError if the folder is not one.
Bundle readHandout(const fs::path& folder);

// Updates `folder` to `handout`, and returns a summary for the user. `own` are the paths of the
// files that the student writes, which are never replaced.
std::string refreshHandout(const fs::path& folder, Bundle handout,
                           const std::vector<std::string>& own);

}  // namespace nqlab
