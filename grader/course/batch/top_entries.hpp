// Lists the files and folders at the top level of a class's download, which is a folder or an
// archive.
#pragma once

#include "course/people/download.hpp"
#include "hosts/linux/upload/disk.hpp"

namespace nqlab {

struct OpenDownload {
    TopEntries entries;
    std::vector<std::string> leadOutside;       // an archive's entries that were skipped
    std::unique_ptr<TemporaryFolder> unpacked;  // holds an archive's files
};

// Skips the results folder `outFolder`, and throws a UsageError if that lies inside what may be a
// student's folder.
OpenDownload openDownload(const fs::path& path, const fs::path& outFolder);

}  // namespace nqlab
