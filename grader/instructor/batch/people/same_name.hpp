// Compares the name on an upload with a name in the roster.
#pragma once

#include <string_view>

namespace nqlab {

// Ignores accents, case, punctuation and order, and allows initials, a missing middle name and
// Canvas's "doejane". That is enough to confirm a match by id, but too loose to find a student
// with.
bool couldBeSameName(std::string_view uploaded, std::string_view listed);

}  // namespace nqlab
