// The report for a terminal.
#pragma once

#include <string>

#include "judge/grader.hpp"
#include "render/style.hpp"

namespace nqlab {

// For `grade`: every exercise and failed test, with the root cause in full.
std::string renderText(const Graded& graded, const Style& style);

// For `check`: progress, and the one thing to do next.
std::string renderCheck(const Graded& graded, const Style& style);

// An explanation, indented, with the student's line shown under its "Where".
std::string renderExplanation(const std::string& message, const SourceLine& where,
                              const Graded& graded, const Style& style);

// Why a report has no results.
std::string renderRefusal(const Graded& graded, const Style& style);

// "Exercise 2-recursion is done. Next: ...", for a student who is between two steps.
std::string nextStep(const Report& report, const ExerciseResult& next);

}  // namespace nqlab
