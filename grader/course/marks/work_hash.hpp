// Identifies a version of a student's work, so that an override applies only to the version that it
// was made for.
#pragma once

#include "core/report/report.hpp"
#include "core/source/file_listing.hpp"

namespace nqlab {

struct WorkHash {
    // source_sha256, or a hash of the upload if it has no one source. "" if it could not be read.
    std::string hash = {};
    // What a score report may have called it, in this release or an earlier one. The last is its
    // reportedWork().
    std::vector<std::string> reported = {};

    // Does `other`, which may be just the start of a hash, identify this work?
    [[nodiscard]] bool is(const std::string& other) const;
};

// The best identifier that can be worked out from a score report alone.
std::string reportedWork(const Report& report);
WorkHash workOf(const FileTree& files, const Report& report);

}  // namespace nqlab
