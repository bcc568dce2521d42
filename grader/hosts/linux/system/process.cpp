#include "hosts/linux/system/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <tuple>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include "engine/base/interrupt.hpp"

namespace nqlab {
namespace {

std::vector<char*> pointersTo(const std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);  // the last stays null
    for (std::size_t i = 0; i < words.size(); i++)
        pointers[i] = const_cast<char*>(words[i].c_str());
    return pointers;
}

// Whatever our own caller left open must not reach the child.
void closeOthersOnExec() {
#ifdef SYS_close_range
    constexpr unsigned onExec = 4;  // CLOSE_RANGE_CLOEXEC
    if (syscall(SYS_close_range, 3, ~0U, onExec) == 0) return;
#endif
    for (int fd = 3; fd < 4096; fd++) fcntl(fd, F_SETFD, FD_CLOEXEC);
}

bool becomeChild(const Command& command, int channel) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    const sigset_t none{};
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (const int number : {SIGPIPE, SIGXCPU, SIGXFSZ}) std::signal(number, SIG_DFL);
    closeOthersOnExec();
    return setsid() >= 0 && chdir(command.directory.c_str()) == 0 &&
           (!command.prepare || command.prepare()) && dup2(channel, 0) == 0 &&
           dup2(channel, 1) == 1 && dup2(channel, 2) == 2;
}

void reap(pid_t child) {
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) continue;
}

}  // namespace

Process::Process(const Command& command)
    : program(command.arguments.at(0)), timeout(command.timeout) {
    throwIfInterrupted();
    const std::vector<char*> arguments = pointersTo(command.arguments);
    const std::vector<char*> environment = pointersTo(command.environment);
    Descriptor childsEnd;
    std::tie(channel, childsEnd) = makeChannel();
    auto [failureIn, failureOut] = makeChannel();  // carries the child's errno, and closes at exec
#ifdef __linux__
    pid = vfork();  // which is quicker, since it copies none of our memory
#else
    pid = fork();  // macOS has deprecated vfork
#endif
    if (pid < 0) throwSystemError("start " + program);
    int error = 0;
    if (pid == 0) {
        if (becomeChild(command, childsEnd.get()))
            execve(arguments[0], arguments.data(), environment.data());
        writeAll(failureOut.get(), {reinterpret_cast<const char*>(&errno), sizeof error});
        _exit(127);
    }
    failureOut = {};
    while (::read(failureIn.get(), &error, sizeof error) < 0 && errno == EINTR) continue;
    if (error == 0) return;
    reap(pid);
    throw GraderError("cannot start " + program + ": " + std::strerror(error));
}

// The child is reaped only here, so the id of its group cannot have been reused.
Process::~Process() {
    kill(-pid, SIGKILL);
    reap(pid);
}

std::string Process::read(std::size_t count) {
    constexpr int sliceMs = 100;
    // Counting slices, not reading a clock, lets a laptop sleep through a run.
    auto slicesLeft = timeout / std::chrono::milliseconds(sliceMs);
    std::string bytes;
    std::array<char, 65536> buffer;  // NOLINT(*-member-init): read() fills it
    while (bytes.size() < count) {
        throwIfInterrupted();
        pollfd waiting{channel.get(), POLLIN, 0};
        if (poll(&waiting, 1, sliceMs) <= 0) {
            if (shouldStopWaiting && shouldStopWaiting()) throw Interrupted{};
            if (--slicesLeft < 0) throw GraderError(program + " stopped answering");
            continue;
        }
        const ssize_t got =
            ::read(channel.get(), buffer.data(), std::min(count - bytes.size(), buffer.size()));
        if (got <= 0) break;  // an error means that the child quit with input unread
        bytes.append(buffer.data(), static_cast<std::size_t>(got));
    }
    return bytes;
}

ProcessResult Process::finish() {
    shutdown(channel.get(), SHUT_WR);
    const std::string start = read(std::size_t{1} << 20U);
    while (!read(65536).empty()) continue;
    siginfo_t end{};
    while (waitid(P_PID, static_cast<id_t>(pid), &end, WEXITED | WNOWAIT) < 0 && errno == EINTR)
        continue;
    return {end.si_code == CLD_EXITED ? end.si_status : 128 + end.si_status, start};
}

void hideFromOtherProcesses() {
#ifdef __linux__
    prctl(PR_SET_DUMPABLE, 0);
#endif
}

}  // namespace nqlab
