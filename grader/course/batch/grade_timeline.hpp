// Grades every version of one piece of work, for --timeline.
#pragma once

#include "course/git/diff.hpp"
#include "course/store/cached_grader.hpp"

namespace nqlab {

// The work as it was handed out.
struct Skeleton {
    FileTexts files;
    std::string code;  // the source's codeHash()
};

struct GradedTimeline {
    Timeline timeline = {};
    std::vector<Diff> changes = {};  // for each entry, from the one before or from the skeleton
    std::optional<Submission> newest = {};  // that of Timeline::now
};

// Whatever is wrong with the history becomes the timeline's `trouble`.
GradedTimeline gradeTimeline(const SentWork& work, const CachedGrader& grader,
                             const Skeleton& skeleton, const Zone& zone);

}  // namespace nqlab
