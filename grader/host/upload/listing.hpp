// Lists what a student sent, through folders and archives, within fixed limits.
#pragma once

#include <string>
#include <vector>

#include "core/source/file_listing.hpp"
#include "host/system/files.hpp"

namespace nqlab {

// A file or folder on disk, and the name that the student gave it ("" for a folder's contents).
struct UploadPart {
    fs::path path;
    std::string name;
};

// Follows no link. Throws a Refusal past a limit.
FileListing listUpload(const std::vector<UploadPart>& parts);

}  // namespace nqlab
