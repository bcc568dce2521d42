// Explains a wrong answer from the student's locationIsOK.
#pragma once

#include "engine/model/puzzle.hpp"
#include "kit/explain/finding.hpp"
#include "kit/model/answers.hpp"

namespace kit {

// If the square is attacked along several lines, the explanation uses `preferred`. The mistake is
// not-started if all of `answers`, and the code, look like a solution to the previous exercise.
Finding explainAnswer(const Trace& trace, const std::vector<Answer>& answers, const Answer& wrong,
                      Line preferred = Line::column);

// Adds the squares that locationIsOK read to the finding's picture, and gives it keywords. The
// trace must have been played with that answer in focus.
void addSquaresRead(Finding& finding, const Trace& trace);

// For a finding of a missed attack, finds the attacks that the code did catch in the same trace.
std::optional<nqlab::RightRefusals> rightRefusals(const Finding& finding, const Trace& trace);

}  // namespace kit
