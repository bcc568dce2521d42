// nqlab-probe LIBRARY: the only place where student code runs. The server forks a fresh, confined
// process for each scenario, and never loads the library itself. It knows no verdicts.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <optional>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "engine/base/errors.hpp"
#include "engine/run/meter.hpp"
#include "engine/run/recording.hpp"
#include "hosts/linux/confine/sandbox.hpp"
#include "hosts/linux/probe/console.hpp"
#include "hosts/linux/probe/endings.hpp"
#include "hosts/linux/probe/library.hpp"
#include "hosts/linux/probe/stack.hpp"
#include "hosts/linux/probe/timers.hpp"

namespace nqlab::probe {
namespace {

constexpr unsigned backstopCpuSeconds = 120;
constexpr std::uint64_t addressSpace = (std::uint64_t{160} << 20U) + wire::maxStepLog;

struct Unmap {
    void operator()(Recording* shared) const { munmap(shared, sizeof(Recording)); }
};

std::unique_ptr<Recording, Unmap> sharedRecording() {
    void* memory =
        mmap(nullptr, sizeof(Recording), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throwSystemError("map memory for a trace");
    std::unique_ptr<Recording, Unmap> shared(static_cast<Recording*>(memory));
    shared->header = {};
    return shared;
}

// Only on Linux: macOS lets nothing but its loader map a file as code.
void checkLoadable([[maybe_unused]] const char* library) {
#ifdef __linux__
    const Descriptor file(open(library, O_RDONLY));
    void* page = mmap(nullptr, 1, PROT_READ | PROT_EXEC, MAP_PRIVATE, file.get(), 0);
    if (page == MAP_FAILED) {
        throwSystemError("load code from the temporary folder (set TMPDIR to one without noexec)");
    }
    munmap(page, 1);
#endif
}

struct Request {
    PlayOptions options;
    std::string scenario;
};

bool readRequest(Request& request) {
    PlayOptions& options = request.options;
    std::cin >> options.variant >> options.focus >> options.junkPlaces >> options.junk >>
        options.isBrief >> std::ws;
    return static_cast<bool>(std::getline(std::cin, request.scenario));
}

[[noreturn]] void runStudent(const Request& request, const char* library) {
    Meter meter(limitsOf(request.scenario), request.options);
    markStackTop(&meter);
    errno = 0;
    loadLibrary(library);
    if (request.options.variant != 0)
        *static_cast<int*>(studentSymbol(variantSymbol)) = request.options.variant;
    driveScenario(request.scenario, meter);
    endRun(Ending::returned);
}

// Set-up failures travel on their own pipe, which is closed before any student code runs.
void becomeStudent(Sandbox& sandbox, Descriptor& failures, const std::string& scenario,
                   bool knownRunaway) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (!redirectConsole() || !catchEndings() ||
        !startTimers(limitsOf(scenario).events, knownRunaway) || !sandbox.enter()) {
        writeAll(failures.get(), std::strerror(errno));
        _exit(1);
    }
    failures.close();
}

// Without the student's own word on how it ended, the status tells.
void awaitStudent(pid_t child, const Descriptor& failures, wire::TraceHeader& header) {
    std::array<char, 200> reason{};
    const bool failed = read(failures.get(), reason.data(), reason.size() - 1) > 0;
    int status = 0;
    if (waitpid(child, &status, 0) < 0) throwSystemError("wait for the student's process");
    if (failed)
        throw GraderError(std::string("cannot confine the student's code: ") + reason.data());
    if (header.finished != 0) return;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) {
        throw GraderError("the student's process was killed; is the machine out of memory?");
    }
    header.ending =
        static_cast<std::uint32_t>(WIFEXITED(status) ? Ending::exited : Ending::badMemory);
}

void reply(bool failed, const std::array<std::string_view, 7>& parts) {
    wire::ReplyHeader header{.failed = failed ? 1U : 0U};
    for (const std::string_view part : parts)
        header.size += static_cast<std::uint32_t>(part.size());
    writeAll(STDOUT_FILENO, {reinterpret_cast<const char*>(&header), sizeof header});
    for (const std::string_view part : parts) writeAll(STDOUT_FILENO, part);
}

// Returns a request only in the student's process, with no handler left on its stack.
std::optional<Request> serve(const char* library) try {
    checkLoadable(library);
    const Policy policy{.role = Role::student,
                        .readable = {library},
                        .cpuSeconds = backstopCpuSeconds,
                        .memoryBytes = addressSpace};
    Sandbox sandbox(policy);
    bool knownRunaway = false;
    for (Request request; readRequest(request);) {
        std::unique_ptr<Recording, Unmap> shared = sharedRecording();
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) throwSystemError("make a pipe");
        const Descriptor failuresIn(ends[0]);
        Descriptor failuresOut(ends[1]);
        const pid_t child = fork();
        if (child < 0) throwSystemError("start the student's process");
        if (child == 0) {
            beginRecording(*shared.release(), library);
            becomeStudent(sandbox, failuresOut, request.scenario,
                          knownRunaway || request.options.isBrief);
            return request;
        }
        failuresOut.close();
        wire::TraceHeader& header = shared->header;
        awaitStudent(child, failuresIn, header);
        if (header.ending == static_cast<std::uint32_t>(Ending::outOfMemory))
            requireRoomFor(policy);
        knownRunaway = knownRunaway || header.outOfTime != 0;
        reply(false, partsOf(*shared));
    }
    return std::nullopt;
} catch (const std::exception& error) {
    reply(true, {error.what()});
    return std::nullopt;
}

}  // namespace
}  // namespace nqlab::probe

// NOLINTNEXTLINE(bugprone-exception-escape): the student's exceptions must reach std::terminate
int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "nqlab-probe is started by nqlab, and is of no use alone\n";
        return 2;
    }
    unsetenv("LD_LIBRARY_PATH");  // which only the loader needed
    std::ios::sync_with_stdio(false);
    const auto request = nqlab::probe::serve(argv[1]);
    if (request) nqlab::probe::runStudent(*request, argv[1]);
    return 0;
}
