// Splits a class's download into uploads. It may come from Canvas or Moodle, or have a folder or an
// archive for each student.
#pragma once

#include "course/people/upload.hpp"

namespace nqlab {

// A file at the top level of the download, or a folder there with everything in it.
struct TopEntry {
    bool isFolder = false;
    FileTree files;     // with paths that start inside the folder; "" for the entry itself
    std::string clone;  // the folder's path, if it is on disk and has a .git
};
using TopEntries = std::map<std::string, TopEntry>;

struct Download {
    Uploads uploads;                      // sorted by id
    std::vector<std::string> passedOver;  // files that are nobody's work
    std::string unsupportedPlatform;      // an unsupported platform that it seems to come from
};

Download splitDownload(const TopEntries& entries, const NamesById& roster);

// What is left of some uploads' ids once the same start and end are taken off them, such as "ada"
// of "lab3-ada" or of "ada-task-1".
using CloneNames = std::map<const Upload*, std::string>;

// One set of names for each start and end that could be the assignment's. At least half of the
// uploads must share those, so a single "jo-ann" among plain usernames is not taken for Ann's clone
// of an assignment "jo".
std::vector<CloneNames> possibleCloneNames(const Uploads& uploads);

}  // namespace nqlab
