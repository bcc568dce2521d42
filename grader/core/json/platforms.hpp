// The report as course platforms take it. Students read these, so hidden cases' details are
// withheld. A report with no score is a GraderError: neither format can say "no score".
#pragma once

#include <string>

#include "core/report/report.hpp"

namespace nqlab {

// results/results.json
std::string toGradescope(const Report& graded);

// result.json, filled in from the variables that Classroom 50's runner sets.
using Environment = std::function<std::string(const char* name)>;
std::string toClassroom50(const Report& graded, const Environment& environmentValue,
                          const std::string& timeNow);

}  // namespace nqlab
