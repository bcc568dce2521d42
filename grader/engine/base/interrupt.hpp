// Turns Ctrl-C into an exception, so that processes, folders and the terminal are cleaned up.
#pragma once

#include <atomic>

namespace nqlab {

// Not a std::exception, so that only main catches it.
struct Interrupted {};

// Set by the host's signal handler.
inline std::atomic<bool> interrupted = false;

inline void throwIfInterrupted() {
    if (interrupted) throw Interrupted{};
}

}  // namespace nqlab
