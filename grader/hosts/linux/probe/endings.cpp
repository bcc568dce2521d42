// Catches the ways in which the student's code can end without returning.
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <new>
#include <string>

#include "hosts/linux/confine/sandbox.hpp"
#include "hosts/linux/probe/probe.hpp"

namespace nqlab::probe {
namespace {

void onSignal(int signal) {
    switch (signal) {
        case SIGXCPU:
            endRun(Ending::stuck);
        case SIGSEGV:
        case SIGBUS:  // after malloc has returned null, the cause is the memory
            endRun(errno == ENOMEM ? Ending::outOfMemory : Ending::badMemory);
        case SIGFPE:
            endRun(Ending::badArithmetic);
        default:
            endRun(Ending::aborted);
    }
}

// Nothing in the probe catches exceptions, so the thrower is still on the stack here.
[[noreturn]] void onTerminate() {
    if (!std::current_exception()) endRun(Ending::aborted);
    try {
        throw;
    } catch (const std::bad_alloc&) {
        endRun(Ending::outOfMemory);
    } catch (const std::exception& error) {
        endRun(Ending::exception, error.what());
    } catch (const char* text) {
        endRun(Ending::exception, text);
    } catch (...) {
        endRun(Ending::exception);
    }
}

}  // namespace

bool catchEndings() {
    std::set_terminate(onTerminate);
    static std::array<char, std::size_t{256} << 10U> spareStack;
    stack_t spare{};
    spare.ss_sp = spareStack.data();
    spare.ss_size = spareStack.size();
    struct sigaction action {};
    action.sa_handler = onSignal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESTART;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGSYS, SIGXCPU}) {
        if (sigaction(signal, &action, nullptr) != 0) return false;
    }
    return sigaltstack(&spare, nullptr) == 0 &&
           setLimit(RLIMIT_STACK, 2 * stackLimit, RLIM_INFINITY) &&
           std::atexit([] { endRun(Ending::exited); }) == 0;
}

#ifdef __GLIBC__
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-*)
extern "C" NQLAB_EXPORT void __assert_fail(const char* condition, const char* /*file*/,
                                           unsigned /*line*/, const char* /*function*/) noexcept {
    endRun(Ending::aborted, std::string("assert(") + condition + ") failed");
}
#endif

}  // namespace nqlab::probe
