// Finds the seat for an upload that Canvas or Moodle named, by weighing its id against its name.
#pragma once

#include "instructor/batch/people/seat_finder.hpp"
#include "instructor/batch/people/student.hpp"

namespace nqlab {

struct RosterMatch {
    std::optional<std::size_t> seat = {};
    std::string doubt = {};
};

RosterMatch claimOf(const Student& upload, const Roster& roster, const RosterIndex& finder);

}  // namespace nqlab
