// Loads the student's library, and catches its calls of placeQueen and locationIsOK.
#pragma once

#include "kit/perform/adapter.hpp"

namespace nqlab::probe {

// Runs the student's static initialisers. Ends the run if the library does not load.
const NqlabAdapter& loadLibrary(const char* path);

}  // namespace nqlab::probe
