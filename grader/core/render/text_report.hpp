// The report for a terminal.
#pragma once

#include "core/report/host.hpp"

namespace nqlab {

// For `grade`: every exercise and failed test, with the root cause in full.
std::string renderText(const GradedWork& graded, const Style& style);

// For `check`: progress, and the one thing to do next. `aside` follows the score.
std::string renderCheck(const GradedWork& graded, const Style& style,
                        const std::string& aside = "");

// The next step alone.
std::string renderNextStep(const GradedWork& graded, const Style& style, bool compact = false);

// Indented, with the student's line shown under its place.
std::string renderFinding(const Finding& finding, const GradedWork& graded, const Style& style);

}  // namespace nqlab
