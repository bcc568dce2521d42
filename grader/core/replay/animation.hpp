// A run as frames for a terminal.
#pragma once

#include "core/replay/run.hpp"

namespace nqlab {

// Takes what the code printed since the last frame, the picture, and how long it is to stay.
using FrameCallback = std::function<void(const std::string& printed,
                                         const std::vector<std::string>& lines, int delayMs)>;

// A negative delay picks a pace that suits the run's length.
void animate(const Run& run, int delayMs, const Style& style, const FrameCallback& take);

}  // namespace nqlab
