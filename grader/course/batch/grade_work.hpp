// Grades one piece of work, which may be a clone with many versions.
#pragma once

#include "course/course.hpp"
#include "course/git/repository.hpp"
#include "course/store/cached_grader.hpp"

namespace nqlab {

// Scores the versions of one clone, as a Scorer. A version that cannot be had costs only itself.
struct CloneScorer {
    const SentWork& work;
    const Repository& repository;
    CachedGrader& grader;
    Purpose purpose;
    std::map<std::string, VersionScore> versions;    // by Repository::filesKey()
    std::string trouble = repository.commits().gap;  // why some may be missing

    VersionScore operator()(const Commit* commit);
};

// Returns the grade with what the grader made of its work. Of a clone, that is the version that the
// deadline asks for. The student's overrides count in that choice, but are not applied.
Grade gradeWork(Grade grade, const Course& course, CachedGrader& grader);

// Fills in the grade's timeline, and returns what changed in each of its entries. Whatever is wrong
// with the history becomes the timeline's `trouble`.
std::vector<Diff> gradeTimeline(Grade& grade, const Zone& zone, CachedGrader& grader);

// The data of the student's oral check, or "" if it has no code to run or could not be made.
std::string makeInterview(const Grade& grade, CachedGrader& cache);

}  // namespace nqlab
