// The report in the formats of Gradescope and Classroom 50. Students read these, so the details of
// hidden cases are left out. Neither format can say "no score", so a report without one throws a
// GraderError.
#pragma once

#include "engine/score/report.hpp"

namespace nqlab {

// The content of Gradescope's results/results.json.
std::string toGradescope(const Report& graded);

// The content of Classroom 50's result.json. Some keys come from its runner's environment
// variables.
using Environment = std::function<std::string(const char* name)>;
std::string toClassroom50(const Report& graded, const Environment& environmentValue,
                          const std::string& timeNow);

}  // namespace nqlab
