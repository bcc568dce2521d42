// Finds the one submission in an upload, and cleans it.
#pragma once

#include "core/model/submission.hpp"
#include "core/source/upload.hpp"

namespace nqlab {

// Throws a Refusal if there is none, or more than one.
Submission stage(const Upload& upload);

}  // namespace nqlab
