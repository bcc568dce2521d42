// Writes to standard output, which may be a terminal.
#pragma once

#include "engine/base/style.hpp"

namespace nqlab {

// Throws if the text cannot be written.
void print(std::string_view text);

bool outputIsTerminal();

// Color only on a terminal, and not under NO_COLOR; Unicode only in a UTF-8 locale.
Style styleOfOutput();

// Prints "nqlab: " and the message on stderr.
void tellUser(const std::string& news);

}  // namespace nqlab
