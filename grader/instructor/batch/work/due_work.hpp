// The work that a student's mark is for: a version of their own, or of their group's.
#pragma once

#include "instructor/batch/work/history.hpp"

namespace nqlab {

struct DueWork {
    const Student* sender = nullptr;
    Judged judged = {};
    HistoryNotes history = {};
    std::string code = {};        // its codeHash(), if there is a source
    std::string groupDoubt = {};  // why it is not certain that this is the group's work
};

// Work of their own comes first, then what bears the group's name, and then the one piece of work
// that their partners sent. The `skeleton`, which is a codeHash(), is no work.
DueWork dueWorkOf(const Student& student, const Deadline& deadline, const Marker& marker,
                  const std::string& skeleton);

}  // namespace nqlab
