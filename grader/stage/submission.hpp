// Finds the one submission in an upload, and cleans it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stage/upload.hpp"

namespace nqlab {

// A further file of the student's own.
struct OwnFile {
    std::string name;
    std::string text;
    bool isCompanion = false;  // nothing includes it, but it defines what a header declares
};

struct Submission {
    std::string source = {};                 // nqueens.cpp
    std::optional<std::string> header = {};  // nqueens.hpp, if one was sent
    std::vector<OwnFile> ownFiles = {};
    std::string sourcePath = {};  // within the upload
    std::string headerPath = {};
    std::string passedOver = {};          // other versions, which it outranked
    std::vector<std::string> notes = {};  // what was adjusted
};

// Throws a Refusal if there is none, or more than one.
Submission stage(const std::vector<UploadPart>& parts);

// A folder, an archive or a source file. A file brings the nqueens.hpp that lies beside it, and
// whatever there it includes. Throws UsageError if the path does not exist.
std::vector<UploadPart> partsAt(const fs::path& path);

// The folder from which partsAt(path) names its files.
fs::path uploadRoot(const fs::path& path);

}  // namespace nqlab
