// Plans return.zip, which has each student's feedback under the file name that Canvas or Moodle
// needs in order to deliver it.
#pragma once

#include "course/marks/grade.hpp"

namespace nqlab {

// A file to return for one upload.
struct Delivery {
    GradeList readers;             // those whom it is known to reach
    bool isShared = false;         // it may reach a whole group, and so has nothing private to one
    const Grade* grade = nullptr;  // what it tells them
    std::string obstacle;          // why it cannot be sent, or ""
    std::string name;              // in the zip
    const HandIn* carrier = nullptr;  // for Canvas: the file whose type it must have
};

// One for each upload that came from a platform. `members` are the team's grades.
std::vector<Delivery> deliveriesFor(const Team& team, const GradeList& members);

}  // namespace nqlab
