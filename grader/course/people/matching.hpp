// Decides whose each upload is.
#pragma once

#include "course/people/groups.hpp"
#include "course/people/student.hpp"

namespace nqlab {

// Whoever an upload may belong to. At most one of the three is set.
struct Owner {
    const Person* person = nullptr;
    const Group* group = nullptr;
    const Upload* stranger = nullptr;  // nobody who is listed, and so known by their first upload

    auto operator<=>(const Owner&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

// What one owner sent. An upload in doubt has a stranger of its own for an owner.
struct OwnedWork {
    Owner named;  // the owner; or, for an upload in doubt, the one whose it might be
    std::string doubt;
    std::vector<SentWork> sent;  // best first
};
using WorkByOwner = std::map<Owner, OwnedWork>;

WorkByOwner matchUploads(const Uploads& uploads, const Roster& roster, const Groups& groups);

}  // namespace nqlab
