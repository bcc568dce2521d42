// Writes to standard output, which may be a terminal.
#pragma once

#include <vector>

#include "engine/base/style.hpp"

namespace nqlab {

// Throws if the text cannot be written.
void print(std::string_view text);

bool outputIsTerminal();
bool inputIsTerminal();

// Color only on a terminal, and not under NO_COLOR; Unicode only in a UTF-8 locale.
Style styleOfOutput();

// Shows an animation by redrawing a block of lines. It changes no terminal mode and writes each
// frame at once, so nothing needs restoring after Ctrl-C. If the output is not a terminal, the
// frames are printed one after another with no delay.
class Screen {
public:
    // `printed` scrolls by above the block, and stays in the terminal's history.
    void show(std::string_view printed, const std::vector<std::string>& lines, int delayMs);

private:
    bool live = outputIsTerminal();
    std::size_t height = 0;
};

// Prints "nqlab: " and the message on stderr.
void tellInstructor(const std::string& news);

}  // namespace nqlab
