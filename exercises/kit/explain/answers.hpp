// Explains a wrong answer from the student's locationIsOK.
#pragma once

#include "engine/model/kit.hpp"
#include "kit/explain/finding.hpp"
#include "kit/model/answers.hpp"

namespace kit {

// If the square is attacked along several lines, the explanation uses `preferred`. The mistake is
// not-started if all of `answers`, and the code, look like a solution to the previous exercise.
Finding explainAnswer(const Trace& trace, const std::vector<Answer>& answers, const Answer& wrong,
                      Line preferred = Line::column);

}  // namespace kit
