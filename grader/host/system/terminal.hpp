// Standard output.
#pragma once

#include <vector>

#include "core/base/style.hpp"

namespace nqlab {

// Throws if that fails.
void print(std::string_view text);

bool outputIsTerminal();

// Color only on a terminal, and not under NO_COLOR; Unicode only in a UTF-8 locale.
Style styleOfOutput();

// Redraws a block of lines in place. It changes no terminal mode and each frame is one write, so
// there is nothing to restore after Ctrl-C. Off a terminal, frames follow each other at once.
class Screen {
public:
    // `printed` scrolls by above the block, and stays in the terminal's history.
    void show(std::string_view printed, const std::vector<std::string>& lines, int delayMs);

private:
    bool live = outputIsTerminal();
    std::size_t height = 0;
};

}  // namespace nqlab
