// Finds the one submission among an upload's files, and prepares its text for the compiler.
#pragma once

#include "engine/model/submission.hpp"
#include "engine/upload/file_listing.hpp"

namespace nqlab {

// Throws a Refusal if there is none, or more than one.
Submission findSubmission(const FileListing& upload);

}  // namespace nqlab
