// Turns a run into the frames of an animation for a terminal.
#pragma once

#include "tutor/replay/run.hpp"

namespace nqlab {

// Gets one frame: what the code printed since the last one, the board, and how long to show it.
using FrameCallback = std::function<void(const std::string& printed,
                                         const std::vector<std::string>& lines, int delayMs)>;

// Calls `take` for each frame. With a negative delay, the pace is chosen to suit the run's length.
void animate(const Run& run, int delayMs, const Style& style, const FrameCallback& take);

}  // namespace nqlab
