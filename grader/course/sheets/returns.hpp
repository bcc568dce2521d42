// Plans return.zip, which has each student's feedback under the file name that Canvas or Moodle
// needs in order to deliver it.
#pragma once

#include "course/marks/grade.hpp"

namespace nqlab {

// A file to return for one upload.
struct Delivery {
    const SentWork* work = nullptr;
    std::vector<const Grade*> readers = {};  // those whom it is known to reach
    bool isShared = false;         // it may reach a whole group, and so has nothing private to one
    const Grade* grade = nullptr;  // what it tells them; null if it cannot be sent
    std::string obstacle = {};     // why not
    std::string name = {};         // in the zip
    const HandIn* carrier = nullptr;  // for Canvas: the file whose type it must have
};

// One for each upload of the team's that came from a platform. `grades` are its members'.
std::vector<Delivery> deliveriesFor(const Team& team, const std::vector<const Grade*>& grades);

}  // namespace nqlab
