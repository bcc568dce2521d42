// Plays a run in the terminal.
#pragma once

#include <functional>

#include "render/style.hpp"
#include "replay/run.hpp"

namespace nqlab {

// On a terminal each frame replaces the last; elsewhere plain frames follow each other at once.
// The program's own run has a frame for each showGrid(), and a test's one for each step. A negative
// delay picks a pace that suits the run's length.
void animate(const Run& run, int delayMs, const Style& style,
             const std::function<void(std::string_view)>& write);

}  // namespace nqlab
