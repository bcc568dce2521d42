// Finds the one submission in an upload, and cleans it.
#pragma once

#include "core/model/submission.hpp"
#include "core/source/file_listing.hpp"

namespace nqlab {

// Throws a Refusal if there is none, or more than one.
Submission findSubmission(const FileListing& upload);

}  // namespace nqlab
