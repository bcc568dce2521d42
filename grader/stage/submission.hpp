// Finds the one submission in an upload, and cleans it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stage/upload.hpp"

namespace nqlab {

struct Submission {
    std::string source = {};                 // nqueens.cpp
    std::optional<std::string> header = {};  // nqueens.hpp, if one was sent
    std::string sourcePath = {};             // within the upload
    std::string headerPath = {};
    std::string passedOver = {};          // other versions, which student/nqueens.cpp outranked
    std::vector<std::string> notes = {};  // what was adjusted
};

// Throws a Refusal if there is none, or more than one.
Submission stage(const std::vector<UploadPart>& parts);

// A folder, an archive or a source file. A file brings the nqueens.hpp that lies beside it.
// Throws UsageError if the path does not exist.
std::vector<UploadPart> partsAt(const fs::path& path);

}  // namespace nqlab
