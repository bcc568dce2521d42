// All that is needed to read what earlier releases stored: their hashes of work, and results
// folders of the format nqlab/batch/1, which kept each option in a file of its own in .nqlab/.
#pragma once

#include "course/store/saved_state.hpp"

namespace nqlab {

// What earlier releases may have called a submission, and an upload in which none was found.
std::string formerHashOf(const Submission& submission);
std::vector<std::string> formerHashesOfRefusal(const FileListing& upload, const Report& report);

// These two find nothing in a new folder.
void readOldOptions(SavedState& state);
Ties readOldTies(const fs::path& out);

// Call it once the state has been written in today's format.
void removeOldState(const fs::path& out);

}  // namespace nqlab
