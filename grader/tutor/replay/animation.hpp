// Turns a run into the frames of an animation for a terminal.
#pragma once

#include "tutor/replay/run.hpp"

namespace nqlab {

// Gets one frame: what the code printed since the last one, the board, and how long to show it.
using FrameCallback = std::function<void(const std::string& printed,
                                         const std::vector<std::string>& lines, int delayMs)>;

// Calls `take` for each frame. With a negative delay, the pace is chosen to suit the run's length.
void animate(const Run& run, int delayMs, const Style& style, const FrameCallback& take);

// The same for a run of a test.cpp, which has no board. It should have its values.
void animateStack(const Run& run, int delayMs, const Style& style, const FrameCallback& take);

// Slow enough to follow a short run, and quick enough that a long one ends in about 15 seconds.
inline int suitableDelay(std::ptrdiff_t frames) {
    return static_cast<int>(std::min<std::ptrdiff_t>(15'000 / (frames + 1), 400));
}

}  // namespace nqlab
