#include "hosts/linux/system/signals.hpp"

#include <poll.h>

#include <algorithm>
#include <csignal>

namespace nqlab {
namespace {

struct Unwanted {};
thread_local const std::function<bool()>* wantedCheck = nullptr;

}  // namespace

void catchInterrupts() {
    struct sigaction action {};
    action.sa_handler = [](int) { interrupted = true; };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction before {};
        sigaction(signal, nullptr, &before);
        const bool underNohup = signal == SIGHUP && before.sa_handler == SIG_IGN;
        if (!underNohup) sigaction(signal, &action, nullptr);
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
}

void sleepFor(std::chrono::milliseconds time) {
    constexpr std::chrono::milliseconds slice(50);
    for (; time.count() > 0 && !interrupted; time -= slice) {
        poll(nullptr, 0, static_cast<int>(std::min(time, slice).count()));
    }
    throwIfInterrupted();
}

bool runWhile(const std::function<bool()>& stillWanted, const std::function<void()>& work) try {
    struct Scope {
        ~Scope() { wantedCheck = nullptr; }
    } const scope;
    wantedCheck = &stillWanted;
    work();
    return true;
} catch (const Unwanted&) {
    return false;
}

void throwIfUnwanted() {
    if (wantedCheck != nullptr && !(*wantedCheck)()) throw Unwanted{};
}

}  // namespace nqlab
