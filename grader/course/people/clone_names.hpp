// Finds the username in a clone's name, such as "ada" in "lab3-ada" or in "ada-task-1".
#pragma once

#include <functional>

#include "course/people/download.hpp"

namespace nqlab {

// What is left of some uploads' ids, once the same start and end are taken off them.
using CloneNames = std::map<const Upload*, std::string>;

// One set of names for each start and end that could be the assignment's. At least half of the
// uploads must share those, so a single "jo-ann" among plain usernames is not taken for Ann's clone
// of an assignment "jo".
std::vector<CloneNames> possibleCloneNames(const std::vector<Upload>& uploads);

using NameTest = std::function<bool(const std::string&)>;

// The set that names the most groups, and then the most people: "lab-team-2" is a team's, even if
// someone has the id 2. Of equals, each upload gets its longest name.
CloneNames likeliestCloneNames(const std::vector<Upload>& uploads, const NameTest& isGroup,
                               const NameTest& isPerson);

}  // namespace nqlab
