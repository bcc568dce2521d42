// Tells one upload from another, so that an override stays with the one it was made for.
#pragma once

#include "core/report/report.hpp"
#include "core/source/file_listing.hpp"

namespace nqlab {

struct WorkHash {
    // source_sha256, or a hash of the upload if it has no one source. "" if it could not be read.
    std::string hash = {};
    std::string reported = {};  // the most that its score report alone can tell

    [[nodiscard]] bool is(const std::string& other) const {
        return !other.empty() && (hash.starts_with(other) || reported == other);
    }
};

std::string reportedWork(const Report& report);
WorkHash workOf(const FileTree& files, const Report& report);

}  // namespace nqlab
