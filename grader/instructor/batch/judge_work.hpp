// Grades one piece of work: of a clone, the version that was due.
#pragma once

#include "instructor/batch/cached_grader.hpp"

namespace nqlab {

// If the work is not a clone, or its history does not show which commit was due, its files are
// graded as they are, and the result's history says why.
Judged judgeWork(const SentWork& work, const Deadline& deadline, const CachedGrader& grader);

}  // namespace nqlab
