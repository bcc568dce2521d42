// Sorts a class's download into uploads: Canvas, Moodle, or a folder or archive each.
#pragma once

#include <memory>

#include "instructor/batch/people/owners.hpp"
#include "instructor/batch/people/student.hpp"

namespace nqlab {

struct Download {
    std::vector<Student> uploads;               // matchToRoster makes a class of them
    std::vector<std::string> passedOver;        // files that are nobody's work
    std::string unreadSystem;                   // such as Blackboard, if it seems to be from one
    std::unique_ptr<TemporaryFolder> unpacked;  // where the parts are, if it was an archive
};

// `outFolder` is passed over if it lies within.
Download openDownload(const fs::path& path, const fs::path& outFolder, const NamesById& roster);

}  // namespace nqlab
