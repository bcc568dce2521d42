// Identifies a version of a student's work, so that an override applies only to the version that it
// was made for. It depends on nothing but the student's own code.
#pragma once

#include "engine/score/host.hpp"
#include "engine/upload/file_listing.hpp"

namespace nqlab {

struct WorkHash {
    // source_sha256; or, with no one source, a hash of whatever code was sent. "" if that could not
    // be read.
    std::string hash = {};
    std::vector<std::string> former = {};  // what earlier releases may have stored for this work

    // Does `other`, which may be just the start of a hash, identify this work?
    [[nodiscard]] bool is(const std::string& other) const;
};

// `received` is what the grader made of the files.
WorkHash workOf(const FileTree& files, const GradedWork& received);

// The hash of every upload that holds no code, and of nothing sent.
std::string noCodeHash();

// What earlier releases called work, going by its score report alone.
std::string formerHashOf(const Report& report);

}  // namespace nqlab
