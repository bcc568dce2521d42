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

// The set that has the most known names. Of equals, each upload gets its longest.
CloneNames likeliestCloneNames(const std::vector<Upload>& uploads,
                               const std::function<bool(const std::string&)>& isKnown);

}  // namespace nqlab
