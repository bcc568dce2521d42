// Lets Ctrl-C interrupt a wait.
#pragma once

#include <poll.h>

#include <csignal>

#include "engine/base/interrupt.hpp"

namespace nqlab {

// Makes Ctrl-C set `interrupted`. Also ignores SIGPIPE, so that writing to a closed pipe is an
// ordinary error.
inline void catchInterrupts() {
    struct sigaction action {};
    action.sa_handler = [](int) { interrupted = true; };
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    const bool underNohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
    if (!underNohup) sigaction(SIGHUP, &action, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
}

// Throws Interrupted if Ctrl-C is pressed meanwhile.
inline void sleepFor(int milliseconds) {
    if (!interrupted) poll(nullptr, 0, milliseconds);
    throwIfInterrupted();
}

}  // namespace nqlab
