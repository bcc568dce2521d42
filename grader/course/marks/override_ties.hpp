// An override is tied to the version of the work that it was made for, so that it is not applied to
// work that the student sends later; and to its item's points, so that a change of those is
// noticed.
#pragma once

#include "course/marks/grade.hpp"
#include "course/marks/overrides.hpp"

namespace nqlab {

// A tie is kept even when its row is gone, so rewording the reason for some points, or leaving out
// a file for one run, does not move the override to other work.
struct OverrideTies {
    // What is known of one student. An override is known by its tieKey().
    struct Ties {
        std::string lastGraded = {};                      // the work that the last run graded
        std::map<std::string, std::string> madeFor = {};  // each override's work
        std::map<std::string, int> outOf = {};            // the points that its item had then
        // Today's hash for each that an earlier release gave their work.
        std::map<std::string, std::string> renamed = {};
    };

    std::map<std::string, Ties> students = {};  // by the fileNameFor() their id

    // Returns the overrides with their `work` and `madeOutOf` filled in. A new one is tied to the
    // work that the last run graded, if there was a last run.
    [[nodiscard]] Overrides tieToEarlierWork(Overrides overrides);

    // Ties each override that was applied to the work that it was applied to.
    void tieToMarkedWork(const Grade& grade);
};

// The override's item, and then its points or, for a comment, a hash of its text.
std::string tieKey(const Override& entry);

// The format nqlab/ties/1. Reading throws a UsageError, which starts with `name`.
std::string toJson(const OverrideTies& ties);
OverrideTies tiesFromJson(const std::string& name, const std::string& text);

}  // namespace nqlab
