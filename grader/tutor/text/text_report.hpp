// The report for a terminal.
#pragma once

#include "engine/score/host.hpp"

namespace nqlab {

// The output of `grade`: each exercise's score, the failed tests of those that have been started,
// and the first thing to fix in full.
std::string renderText(const GradedWork& graded, const Style& style);

// The output of `check`: progress, and the one thing to do next. `aside` is printed after the
// score.
std::string renderCheck(const GradedWork& graded, const Style& style,
                        const std::string& aside = "");

// The next step alone.
std::string renderNextStep(const GradedWork& graded, const Style& style, bool compact = false);

// One finding, indented, with the student's line of code under its place.
std::string renderFinding(const Finding& finding, const GradedWork& graded, const Style& style);

}  // namespace nqlab
