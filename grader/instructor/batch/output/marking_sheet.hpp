// marking.csv: a file of overrides for assistants to fill in.
#pragma once

#include "instructor/batch/mark.hpp"

namespace nqlab {

// Returns false, and writes nothing, if someone has filled in the sheet that is already there.
bool writeMarkingSheet(const std::vector<Mark>& marks, const Lab& lab, const fs::path& out);

}  // namespace nqlab
