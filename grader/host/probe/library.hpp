// Loads the student's library. The loader prefers the probe's symbols to those of the lab's class
// in it, which is how the lab catches calls.
#pragma once

namespace nqlab::probe {

// Runs the student's static initialisers. Ends the run if the library does not load.
void loadLibrary(const char* path);

}  // namespace nqlab::probe
