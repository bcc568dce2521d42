// Runs the registered GoogleTest suites with no output, and collects their findings.
#pragma once

#include "engine/score/host.hpp"

namespace nqlab {

// Runs the tests that a GoogleTest filter names. The results have no points yet: see takeResults.
std::vector<ExerciseResult> runTests(const std::string& filter);

// Runs a request's tests on the code as it is, or on each of its variants. Undefined behaviour
// that they meet is one more result: see undefinedBehaviourTest.
SuiteResults runRequestedTests(const SuiteRequest& request);

}  // namespace nqlab
