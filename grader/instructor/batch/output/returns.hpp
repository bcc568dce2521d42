// Writes return.zip, which has each student's feedback under the file name that Canvas or Moodle
// needs in order to deliver it.
#pragma once

#include "instructor/batch/mark.hpp"
#include "instructor/batch/work/cached_grader.hpp"

namespace nqlab {

// Chooses the file to return. Usually that is `page`, the student's feedback page. If the platform
// needs another kind of file, that is written to `spare`.
ReturnFile prepareReturn(const GradedUpload& judged, const Mark& mark, const fs::path& page,
                         const fs::path& spare);

// A platform gives a group one file, so a group whose members' feedback differs gets none, and
// their Mark::returned says why. Returns false if there is nothing to return.
bool writeReturnZip(std::vector<Mark>& marks, const fs::path& zip);

}  // namespace nqlab
