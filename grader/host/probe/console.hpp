// The student's standard streams: output goes into the trace, and input is empty.
#pragma once

#include <string_view>

namespace nqlab::probe {

void print(std::string_view text);

// False, with errno set, on failure.
bool redirectConsole();

// For code that is stuck at the end of the input, as `while (cin.get() != '\n')` is: from now on
// each read finds that Enter was pressed. False if that is not the trouble, or did not help.
bool startPressingEnter();

}  // namespace nqlab::probe
