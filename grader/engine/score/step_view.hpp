// Puts the next step into words.
#pragma once

#include "engine/model/finding_view.hpp"
#include "engine/score/next_step.hpp"

namespace nqlab {

// Where the words are read, which decides what the reader can be asked to do.
enum class Medium : std::uint8_t {
    terminal,      // or a log; exercises go by their folders' names, and commands are offered
    site,          // beside an editor and the exercise's instructions
    returnedWork,  // after grading, with no tool at hand
};

// `style` says how the reader would type a command. It matters only for the terminal.
FindingView viewOf(const NextStep& next, Medium medium, const Style& style = {});

}  // namespace nqlab
