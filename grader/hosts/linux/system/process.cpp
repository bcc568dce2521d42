#include "hosts/linux/system/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include "engine/base/errors.hpp"
#include "hosts/linux/system/signals.hpp"

namespace nqlab {
namespace {

struct Pipe {
    Descriptor readEnd;
    Descriptor writeEnd;
};

// Sockets, because a pipe can be opened again as /dev/stdout, and a compiler that is made to
// #include its own output waits for ever. Above 2, so that they stay clear of the child's standard
// streams even if ours are closed.
Pipe makePipe() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) throwSystemError("make a pipe");
    const Pipe plain{Descriptor(ends[0]), Descriptor(ends[1])};
    return {Descriptor(fcntl(ends[0], F_DUPFD_CLOEXEC, 3)),
            Descriptor(fcntl(ends[1], F_DUPFD_CLOEXEC, 3))};
}

std::vector<char*> pointersTo(const std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
    pointers.push_back(nullptr);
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

bool becomeChild(const Command& command, int in, int out) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (const int number : {SIGPIPE, SIGXCPU, SIGXFSZ}) std::signal(number, SIG_DFL);
    closeOthersOnExec();
    return setsid() >= 0 && dup2(in, 0) == 0 && dup2(out, 1) == 1 && dup2(out, 2) == 2 &&
           chdir(command.directory.c_str()) == 0 && (!command.prepare || command.prepare());
}

}  // namespace

Process::Process(const Command& command)
    : program(command.arguments.at(0)), timeout(command.timeout) {
    throwIfInterrupted();
    const std::vector<char*> arguments = pointersTo(command.arguments);
    const std::vector<char*> environment = pointersTo(command.environment);
    Pipe in = makePipe();
    Pipe out = makePipe();
    Pipe failure = makePipe();  // carries errno, and closes at exec
    pid = fork();
    if (pid < 0) throwSystemError("start " + program);
    if (pid == 0) {
        if (becomeChild(command, in.readEnd.get(), out.writeEnd.get())) {
            execve(arguments[0], arguments.data(), environment.data());
        }
        const int error = errno;
        writeAll(failure.writeEnd.get(), {reinterpret_cast<const char*>(&error), sizeof error});
        _exit(127);
    }
    input = std::move(in.writeEnd);
    output = std::move(out.readEnd);
    failure.writeEnd.close();
    int error = 0;
    while (::read(failure.readEnd.get(), &error, sizeof error) < 0 && errno == EINTR) continue;
    if (error != 0) {
        wait();
        errno = error;
        throwSystemError("start " + program);
    }
}

Process::~Process() {
    if (pid <= 0) return;
    kill(-pid, SIGKILL);
    wait();
}

void Process::write(std::string_view bytes) {
    if (!writeAll(input.get(), bytes)) throwSystemError("write to " + program);
}

std::string Process::read(std::size_t count) {
    constexpr int sliceMs = 100;
    // Counting slices, not reading a clock, lets a laptop sleep through a run.
    auto slicesLeft = timeout / std::chrono::milliseconds(sliceMs);
    std::string bytes;
    while (bytes.size() < count) {
        throwIfInterrupted();
        pollfd waiting{output.get(), POLLIN, 0};
        if (poll(&waiting, 1, sliceMs) <= 0) {
            throwIfUnwanted();
            if (--slicesLeft < 0) throw GraderError(program + " stopped answering");
            continue;
        }
        const std::size_t had = bytes.size();
        bytes.resize(had + std::min<std::size_t>(count - had, 65536));
        const ssize_t got = ::read(output.get(), &bytes[had], bytes.size() - had);
        if (got < 0 && errno != EINTR) throwSystemError("read from " + program);
        bytes.resize(had + static_cast<std::size_t>(std::max<ssize_t>(got, 0)));
        if (got == 0) break;
    }
    return bytes;
}

int Process::wait() {
    // The group is ended while its leader is still a zombie, so its id cannot have been reused.
    siginfo_t info{};
    while (waitid(P_PID, static_cast<id_t>(pid), &info, WEXITED | WNOWAIT) < 0 && errno == EINTR) {
    }
    kill(-pid, SIGKILL);
    int status = 0;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR) continue;
    pid = -1;
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

ProcessResult Process::finish() {
    input.close();
    std::string start = read(std::size_t{1} << 20U);
    while (!read(65536).empty()) continue;
    return {wait(), std::move(start)};
}

void hideFromOtherProcesses() {
#ifdef __linux__
    prctl(PR_SET_DUMPABLE, 0);
#endif
}

}  // namespace nqlab
