// The report as course platforms take it. Students read these, so hidden cases' details are
// withheld. A report with no score is a GraderError: neither format can say "no score".
#pragma once

#include <string>

#include "report/report.hpp"

namespace nqlab {

// results/results.json
std::string toGradescope(const Report& graded);

// result.json, filled in from the variables that Classroom 50's runner sets.
std::string toClassroom50(const Report& graded);

}  // namespace nqlab
