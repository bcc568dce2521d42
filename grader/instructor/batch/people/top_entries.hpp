// Lists the files and folders at the top level of a class's download.
#pragma once

#include <map>

#include "host/upload/disk.hpp"

namespace nqlab {

// One such file, or one such folder with everything in it.
struct TopEntry {
    bool isFolder = false;
    FileTree files;  // with paths that start inside the folder; "" for the entry itself
    fs::path clone;  // the folder, if it is on disk and has a .git
};
using TopEntries = std::map<std::string, TopEntry>;

// For a download that is a folder. Skips the results folder `outFolder`, and throws a UsageError if
// that lies inside what may be a student's folder.
TopEntries folderEntries(const fs::path& path, const fs::path& outFolder);

// For a download that is an archive, which is unpacked into `scratch`. Entries whose paths lead
// outside it are skipped, and added to `passedOver`.
TopEntries archiveEntries(const fs::path& path, const fs::path& scratch,
                          std::vector<std::string>& passedOver);

}  // namespace nqlab
