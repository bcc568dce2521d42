// Grades one piece of work. Of a clone, it grades the version that the deadline asks for.
#pragma once

#include "instructor/batch/cached_grader.hpp"

namespace nqlab {

// What the staff have made of a student's versions.
struct Corrections {
    // Is there an override for the version with this hash?
    std::function<bool(const std::string& hash)> existFor;
    std::function<int(const Judged&)> earnedWith;
};

// A correction that raises a version counts in the choice. One that lowers it does not: it was made
// for the version that had been chosen, and must not undo that choice.
Judged judgeWork(const SentWork& work, const Deadline& deadline, const CachedGrader& grader,
                 const Corrections& corrections);

}  // namespace nqlab
