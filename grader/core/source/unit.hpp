// The files that one submission is compiled from, beside the lab's own.
#pragma once

#include "core/model/submission.hpp"
#include "core/source/file_listing.hpp"

namespace nqlab {

// Where the student's further files go.
constexpr const char* extraFilesFolder = "own";

// `calls` are the added functions that the tests may call.
std::vector<TextFile> unitFiles(const Submission& submission,
                                const std::vector<std::string>& calls);

// Takes out of `calls` those that the linker says are only declared so far, which must not cost the
// other exercises. False if there are none.
bool dropUndefined(std::vector<std::string>& calls, const std::string& linkerOutput);

}  // namespace nqlab
