// Collects GoogleTest's JSON output into a report.
#pragma once

#include <string>

#include "report/report.hpp"

namespace nqlab {

// A GoogleTest suite is one scored test, and passes when all its cases do. If the suites and the
// exercise.json files do not name the same tests, that is a GraderError.
Report collectResults(const Lab& lab, const std::string& gtestJson);

}  // namespace nqlab
