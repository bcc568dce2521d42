// An override is tied to the version of the work that it was made for, so that it is not applied to
// work that the student sends later; and to its item's points, so that a change of those is
// noticed.
#pragma once

#include "course/marks/grade.hpp"
#include "course/marks/overrides.hpp"

namespace nqlab {

// What is known of one student. An override is known by its tieKey(). A tie is kept even when its
// row is gone, so rewording the reason for some points, or leaving out a file for one run, does not
// move the override to other work.
struct StudentTies {
    std::string lastGraded;                      // the work that the last run graded
    std::map<std::string, std::string> madeFor;  // each override's work
    std::map<std::string, int> outOf;            // the points that its item had then
    // Today's hash for each that an earlier release gave their work.
    std::map<std::string, std::string> renamed;
};

using Ties = std::map<std::string, StudentTies>;  // by the fileNameFor() a student's id

// Fills in each override's `work` and `madeOutOf`. A new one is tied to the work that the last run
// graded, if there was a last run.
void tieToEarlierWork(Overrides& overrides, Ties& ties);

// Ties each override that was applied to the work that it was applied to.
void tieToMarkedWork(const Grade& grade, Ties& ties);

// The override's item, and then its points or, for a comment, a hash of its text.
std::string tieKey(const Override& entry);

// The format nqlab/ties/1. Reading throws a UsageError, which starts with `name`.
std::string toJson(const Ties& ties);
Ties tiesFromJson(const std::string& name, const std::string& text);

}  // namespace nqlab
