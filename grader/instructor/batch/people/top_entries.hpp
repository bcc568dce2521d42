// What lies at the top of a class's folder or archive.
#pragma once

#include <map>

#include "host/upload/disk.hpp"

namespace nqlab {

// A name at the top of the download, with all that lies under it.
struct TopEntry {
    bool isFolder = false;
    FileTree files;  // with paths that start inside the folder; "" for the entry itself
    fs::path clone;  // the folder, if it is on disk and has a .git
};
using TopEntries = std::map<std::string, TopEntry>;

// Passes over `outFolder`. Throws a UsageError if that lies in what may be a student's folder.
TopEntries folderEntries(const fs::path& path, const fs::path& outFolder);

// Unpacks into `scratch`. Entries that lead outside the archive are added to `passedOver`.
TopEntries archiveEntries(const fs::path& path, const fs::path& scratch,
                          std::vector<std::string>& passedOver);

}  // namespace nqlab
