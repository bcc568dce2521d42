// Loads the student's library. The probe defines some functions of the lab's class too, and the
// dynamic loader prefers those. That is how the lab intercepts the student's own calls of them.
#pragma once

namespace nqlab::probe {

// Runs the student's static initialisers. Ends the run if the library does not load.
void loadLibrary(const char* path);

}  // namespace nqlab::probe
