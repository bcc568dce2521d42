// A teaching assistant's corrections.
#pragma once

#include <map>

#include "instructor/batch/roster.hpp"
#include "report/report.hpp"

namespace nqlab {

using Corrections = std::map<std::string, Correction>;  // by exercise id
using Overrides = std::map<std::string, Corrections>;   // by student id

// A row that names no such student or exercise, or impossible points, is a UsageError.
Overrides readOverrides(const fs::path& file, const Lab& lab, const std::vector<Student>& students,
                        const std::optional<Roster>& roster);

}  // namespace nqlab
