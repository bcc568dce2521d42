// Sorts a class's download into students: Canvas, Moodle, or a folder or archive each.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "stage/upload.hpp"

namespace nqlab {

struct Student {
    std::string id = {};
    std::string name = {};
    bool late = false;
    bool idIsPlatforms = false;          // a Canvas or Moodle number, not a name that someone chose
    std::vector<UploadPart> parts = {};  // none if they sent nothing
    std::optional<std::size_t> seat = {};  // their entry in the roster
};

struct Download {
    std::vector<Student> students;
    std::vector<std::string> passedOver;        // files that are nobody's work
    std::unique_ptr<TemporaryFolder> unpacked;  // where the parts are, if it was an archive
};

// `outFolder` is passed over if it lies within. `knownIds` settles a Canvas name that could be
// read in two ways.
Download openDownload(const fs::path& path, const fs::path& outFolder,
                      const std::set<std::string>& knownIds);

}  // namespace nqlab
