// Brings a handout, or a student's copy of one, up to date. Nothing that anyone wrote is lost.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "host/system/files.hpp"

namespace nqlab {

// Contents by path.
using Bundle = std::map<std::string, std::string>;

// A file that starts with #! is executable.
unsigned modeFor(const std::string& content);

// Adds the list of the files' hashes, by which a later refresh knows what has been edited.
void addManifest(Bundle& handout);

// The files of the handout in a folder. Throws a UsageError if there is none.
Bundle readHandout(const fs::path& folder);

// `own` are the paths of the student's files. Returns what changed, in words.
std::string refreshHandout(const fs::path& folder, Bundle handout,
                           const std::vector<std::string>& own);

}  // namespace nqlab
