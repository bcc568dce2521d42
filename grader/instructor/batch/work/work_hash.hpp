// Identifies a version of a student's work, so that an override applies only to the version that it
// was made for.
#pragma once

#include "core/report/report.hpp"
#include "core/source/file_listing.hpp"

namespace nqlab {

struct WorkHash {
    // source_sha256, or a hash of the upload if it has no one source. "" if it could not be read.
    std::string hash = {};
    std::string reported = {};  // its reportedWork()

    // Does `other`, which may be just the start of a hash, identify this work?
    [[nodiscard]] bool is(const std::string& other) const {
        return !other.empty() && (hash.starts_with(other) || reported == other);
    }
};

// The best identifier that can be worked out from a score report alone.
std::string reportedWork(const Report& report);
WorkHash workOf(const FileTree& files, const Report& report);

}  // namespace nqlab
