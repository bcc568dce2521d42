// Turns Ctrl-C into an exception, so that processes, folders and the terminal are cleaned up.
#pragma once

#include <atomic>

namespace nqlab {

// Abandons work that is no longer wanted. It is not a std::exception, so that it is never reported
// as a fault of the grader.
struct Interrupted {};

// Set by the host's signal handler.
inline std::atomic<bool> interrupted = false;

inline void throwIfInterrupted() {
    if (interrupted) throw Interrupted{};
}

}  // namespace nqlab
