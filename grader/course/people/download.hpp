// Splits a class's download into uploads. It may come from Canvas or Moodle, or have a folder or an
// archive for each student.
#pragma once

#include "course/people/upload.hpp"

namespace nqlab {

// A file at the top level of the download, or a folder there with everything in it.
struct TopEntry {
    bool isFolder = false;
    FileTree files = {};     // with paths that start inside the folder; "" for the entry itself
    std::string clone = {};  // the folder's path, if it is on disk and has a .git
};
using TopEntries = std::map<std::string, TopEntry>;

struct Download {
    std::vector<Upload> uploads = {};          // sorted by id
    std::vector<std::string> passedOver = {};  // files that are nobody's work
    std::string unsupportedPlatform = {};      // an unsupported platform that it seems to come from
};

Download splitDownload(const TopEntries& entries, const NamesById& roster);

}  // namespace nqlab
