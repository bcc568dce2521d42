// Which files and folders make up the upload at a path.
#pragma once

#include "host/upload/listing.hpp"

namespace nqlab {

// A folder's contents. Of a copy of the lab, whose builds may be huge, only student/ and any
// sources that were dropped beside it.
std::vector<UploadPart> folderParts(const fs::path& folder);

// A folder, an archive or a source file. A file brings the lab's header that lies beside it, and
// whatever there it includes. Throws UsageError if the path does not exist.
std::vector<UploadPart> partsAt(const fs::path& path);

// The folder from which partsAt(path) names its files.
fs::path uploadRoot(const fs::path& path);

// Writes a file that the user named, so that a failure is a wrong call. It never overwrites
// anyone's source.
void writeOutput(const fs::path& path, std::string_view content);

}  // namespace nqlab
