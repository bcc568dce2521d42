// Chooses the version of a clone to grade, and looks for better work in the rest of it.
#pragma once

#include "instructor/batch/mark.hpp"
#include "instructor/batch/work/cached_grader.hpp"
#include "instructor/batch/work/deadlines.hpp"

namespace nqlab {

// Grades the commit that the deadline chooses. If the upload is not a clone, or its history does
// not show which commit that is, its files are graded as they are and `notes` says why.
GradedUpload judgeVersion(const Upload& sent, const Deadline& deadline,
                          const CachedGrader& cachedGrader, HistoryNotes& notes);

}  // namespace nqlab
