// Chooses and grades the work that a student's mark is based on, which may be their group's.
#pragma once

#include "instructor/batch/work/history.hpp"

namespace nqlab {

struct DueWork {
    const Student* sender = nullptr;  // whoever uploaded it
    GradedUpload judged = {};
    HistoryNotes history = {};
    std::string code = {};        // its codeHash(), if there is a source
    std::string groupDoubt = {};  // why it is not certain that this is the group's work
};

// Prefers the student's own work, then an upload named after their group, and then their partners'
// work if there is only one version of it. `skeleton` is the skeleton's codeHash(); an upload that
// equals it counts as nothing sent.
DueWork dueWorkOf(const Student& student, const Deadline& deadline,
                  const CachedGrader& cachedGrader, const std::string& skeleton);

}  // namespace nqlab
