// Runs the suites, and collects what they found.
#pragma once

#include "core/report/report.hpp"

namespace nqlab {

// Runs the tests that are registered for these exercises, and prints nothing. The results have no
// points yet: see takeResults. `onlyTest` narrows it to one.
std::vector<ExerciseResult> runSuites(const std::vector<std::string>& exerciseIds,
                                      const std::string& onlyTest = "");

}  // namespace nqlab
