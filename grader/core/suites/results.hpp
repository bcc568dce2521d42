// Runs the suites, and collects what they found.
#pragma once

#include "core/report/host.hpp"

namespace nqlab {

// Runs the registered tests that a GoogleTest filter names, and prints nothing. The results have no
// points yet: see takeResults.
std::vector<ExerciseResult> runTests(const std::string& filter);

SuiteResults runRequestedTests(const SuiteRequest& request);

}  // namespace nqlab
