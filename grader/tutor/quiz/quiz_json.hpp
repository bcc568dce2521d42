// A quiz as JSON.
#pragma once

#include "tutor/quiz/quiz.hpp"
#include "tutor/replay/replay_page.hpp"

namespace nqlab {

// The format nqlab/quiz/1, which docs/report-format.md describes.
std::string toJson(const Quiz& quiz);

// The same, with the replays that a page shows: see tutor/player/quiz.d.ts.
std::string quizData(const Quiz& quiz, const Submission& submission);
nlohmann::ordered_json questionData(const Question& question);

}  // namespace nqlab
