// marking.csv: a file of overrides for assistants to fill in.
#pragma once

#include "instructor/batch/mark.hpp"

namespace nqlab {

// False if the sheet that is there has been written in, and was left alone.
bool writeMarkingSheet(const std::vector<Mark>& marks, const Lab& lab, const fs::path& out);

}  // namespace nqlab
