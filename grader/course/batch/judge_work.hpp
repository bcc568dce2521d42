// Grades one piece of work. Of a clone, it grades the version that the deadline asks for.
#pragma once

#include "course/store/cached_grader.hpp"

namespace nqlab {

// A student's corrections, as far as they count in the choice of a clone's version.
struct Corrections {
    // Is there an override for the version with this hash?
    std::function<bool(const std::string& hash)> existFor;
    std::function<int(const Judged&)> earnedWith;
};

Judged judgeWork(const SentWork& work, const Deadline& deadline, const CachedGrader& grader,
                 const Corrections& corrections);

}  // namespace nqlab
