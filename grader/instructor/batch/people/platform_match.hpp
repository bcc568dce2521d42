// Finds the roster entry for an upload from Canvas or Moodle, by both its id and its name.
#pragma once

#include "instructor/batch/people/roster_index.hpp"
#include "instructor/batch/people/student.hpp"

namespace nqlab {

struct RosterMatch {
    std::optional<std::size_t> rosterEntry = {};  // an index into Roster::entries
    std::string doubt = {};                       // why the match is uncertain, or ""
};

RosterMatch matchPlatformUpload(const Student& upload, const Roster& roster,
                                const RosterIndex& finder);

}  // namespace nqlab
