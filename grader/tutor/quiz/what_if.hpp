// Questions about what the code would do with one line left out or changed.
#pragma once

#include "engine/base/dice.hpp"
#include "engine/edits/edit.hpp"
#include "tutor/quiz/quiz.hpp"
#include "tutor/quiz/story.hpp"

namespace nqlab {

// The work with each of some changes, in a random order. It costs one compile.
struct ChangedCopies {
    // If the story says which lines ran, only those are changed.
    ChangedCopies(const Story& story, const Debugger& debugger, Dice& dice, std::size_t most);

    // What the copy with changes[index] does.
    Run run(std::size_t index, const std::string& scenario) const;

    Edits changes;  // none if they do not build
    std::unique_ptr<Build> build;
};

// Those that change the final board rank first, and of them, those that leave a queen on it.
std::vector<Question> whatIfQuestions(const Run& run, const Story& story, const Debugger& debugger,
                                      Dice& dice);

}  // namespace nqlab
