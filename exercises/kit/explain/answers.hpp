// What was wrong with an answer of the student's locationIsOK.
#pragma once

#include "kit/explain/finding.hpp"
#include "kit/model/answers.hpp"

namespace kit {

// Explains a wrong answer, by `preferred` if the square is attacked along that line. Says
// not-started if `answers` look like those of the step before.
Finding explainAnswer(const Trace& trace, const std::vector<Answer>& answers, const Answer& wrong,
                      Line preferred = Line::column);

// Draws the squares that locationIsOK read, from a trace that has its answer in focus.
void addSquaresRead(Finding& finding, const Trace& trace);

}  // namespace kit
