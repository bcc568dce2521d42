// Splits a class's download into one upload for each student. It may come from Canvas or Moodle, or
// have a folder or an archive for each student.
#pragma once

#include <memory>

#include "instructor/batch/people/owners.hpp"
#include "instructor/batch/people/student.hpp"

namespace nqlab {

struct Download {
    std::vector<Student> uploads;         // not yet matched to the roster: see matchToRoster()
    std::vector<std::string> passedOver;  // files that are nobody's work
    std::string unsupportedPlatform;      // an unsupported platform that it seems to come from
    std::unique_ptr<TemporaryFolder> unpacked;  // holds the files, if the download was an archive
};

// If the results folder `outFolder` lies inside the download, it is skipped.
Download openDownload(const fs::path& path, const fs::path& outFolder, const NamesById& roster);

}  // namespace nqlab
