// Chooses the version of a clone to grade, and looks for better work in the rest of it.
#pragma once

#include "instructor/batch/mark.hpp"
#include "instructor/batch/work/deadlines.hpp"
#include "instructor/batch/work/marker.hpp"

namespace nqlab {

// Work that is no clone is graded as it is. So is a clone whose history cannot settle which commit
// is due; `notes` then says why.
Judged judgeVersion(const Upload& sent, const Deadline& deadline, const Marker& marker,
                    HistoryNotes& notes);

}  // namespace nqlab
