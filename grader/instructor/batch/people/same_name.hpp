// Whether a name in a download bears out the roster's.
#pragma once

#include <string_view>

namespace nqlab {

// Allows for accents, case, punctuation, order, initials, a middle name that one side lacks, and
// Canvas's "doejane". That is enough to confirm an id, but too loose to find a student by.
bool couldBeSameName(std::string_view uploaded, std::string_view listed);

}  // namespace nqlab
