// Questions about what the code would do with one line left out or changed.
#pragma once

#include "engine/base/dice.hpp"
#include "tutor/quiz/quiz.hpp"
#include "tutor/quiz/story.hpp"

namespace nqlab {

// Those that change the final board rank first, and of them, those that leave a queen on it. It
// costs one compile.
std::vector<Question> whatIfQuestions(const Run& run, const Story& story, const Debugger& debugger,
                                      Dice& dice);

}  // namespace nqlab
