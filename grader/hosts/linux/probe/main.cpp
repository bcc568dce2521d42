// nqlab-probe --serve: the only place where student code runs. The server forks a fresh, confined
// process for each scenario, and never loads the student's library itself. It knows no verdicts.
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <csignal>
#include <iostream>
#include <optional>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "hosts/linux/confine/sandbox.hpp"
#include "hosts/linux/probe/probe.hpp"

namespace nqlab::probe {
namespace {

struct Request {
    PlayOptions options;
    std::string scenario;
};

std::istream& operator>>(std::istream& input, Request& request) {
    PlayOptions& options = request.options;
    input >> options.variant >> options.focus >> options.junkPlaces >> options.junk >>
        options.isBrief >> std::ws;
    return std::getline(input, request.scenario);
}

void reply(bool failed, const std::array<std::string_view, 7>& parts) {
    wire::ReplyHeader header{.failed = failed};
    for (const std::string_view part : parts)
        header.size += static_cast<std::uint32_t>(part.size());
    writeAll(STDOUT_FILENO, {reinterpret_cast<const char*>(&header), sizeof header});
    for (const std::string_view part : parts) writeAll(STDOUT_FILENO, part);
}

// Only on Linux: macOS lets nothing but its loader map a file as code.
void requireLoadable() {
#ifdef __linux__
    const Descriptor file(open(library, O_RDONLY));
    void* page = mmap(nullptr, 1, PROT_READ | PROT_EXEC, MAP_PRIVATE, file.get(), 0);
    if (page == MAP_FAILED) {
        throwSystemError("load code from the temporary folder (set TMPDIR to one without noexec)");
    }
    munmap(page, 1);
#endif
}

std::string helpersFolder;
void* runnerOfTest = nullptr;

// Loads the compiled test.cpp that a scenario names, if any. This comes before the sandbox, so no
// process can open the hidden tests. The library exports nothing of GoogleTest.
bool loadTests(const std::string& scenario) {
    if (limitsOf(scenario).size > 0) return true;
    const kit::FileTest test = kit::decodeScenario(scenario).test;
    const std::string path =
        helpersFolder + "/" + wire::testLibrary(test.exercise, test.isHidden());
    void* tests = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    runnerOfTest = tests == nullptr ? nullptr : dlsym(tests, "nqlabRunTest");
    return runnerOfTest != nullptr;
}

// Forks. Returns true in the student's process, once that is confined. In the server it returns
// false, once that process has ended.
bool forkStudent(const Sandbox& sandbox, Recording& shared, const std::string& scenario,
                 bool knownRunaway) {
    // Set-up failures travel on their own channel, which is closed before any student code runs.
    auto [failuresIn, failuresOut] = makeChannel();
    const pid_t child = fork();
    if (child < 0) throwSystemError("start the student's process");
    if (child == 0) {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        recording = &shared;
        if (redirectConsole() && loadTests(scenario) && catchEndings() &&
            startTimers(limitsOf(scenario).events, knownRunaway) && sandbox.enter())
            return true;
        const std::string cause = std::strerror(errno);
        const char* const ofLoader = dlerror();
        writeAll(failuresOut.get(), ofLoader != nullptr
                                        ? "cannot load the tests: " + std::string(ofLoader)
                                        : "cannot confine the student's code: " + cause);
        _exit(1);
    }
    failuresOut = {};
    int status = 0;
    if (waitpid(child, &status, 0) < 0) throwSystemError("wait for the student's process");
    std::array<char, 1000> reason{};
    if (read(failuresIn.get(), reason.data(), reason.size() - 1) > 0)
        throw GraderError(reason.data());

    // If the process could not record how it ended, its status tells.
    if (shared.header.finished != 0) return false;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)
        throw GraderError("the student's process was killed; is the machine out of memory?");
    shared.header.ending =
        static_cast<std::uint32_t>(WIFEXITED(status) ? Ending::exited : Ending::badMemory);
    return false;
}

// Answers requests until there are no more. It returns a request only in the student's process,
// which then has no handler of ours on its stack to catch their exceptions.
std::optional<Request> serve() try {
    requireLoadable();
    const Policy policy{.role = Role::student,
                        .readable = {library},
                        .cpuSeconds = 120,  // only a backstop
                        .memoryBytes = (std::uint64_t{160} << 20U) + wire::maxStepLog};
    const Sandbox sandbox(policy);
    bool knownRunaway = false;
    for (Request request; std::cin >> request;) {
        void* memory = mmap(nullptr, sizeof(Recording), PROT_READ | PROT_WRITE,
                            MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED) throwSystemError("map memory for a trace");
        Recording& shared = *static_cast<Recording*>(memory);
        shared.header = {};
        if (forkStudent(sandbox, shared, request.scenario, knownRunaway || request.options.isBrief))
            return request;
        if (shared.header.ending == static_cast<std::uint32_t>(Ending::outOfMemory))
            requireRoomFor(policy);
        knownRunaway = knownRunaway || shared.header.outOfTime != 0;
        reply(false, partsOf(shared));
        munmap(memory, sizeof(Recording));
    }
    return std::nullopt;
} catch (const std::exception& error) {
    reply(true, {error.what()});
    return std::nullopt;
}

// The probe defines some functions of the lab's class too, and the dynamic loader prefers those.
// That is how the lab intercepts the student's own calls of them.
[[noreturn]] void runStudent(const Request& request) {
    Meter meter(limitsOf(request.scenario), request.options);
    stackTop = reinterpret_cast<std::uintptr_t>(&meter);
    errno = 0;
    // The server has shown that the file can be mapped, so a failure means a huge global.
    if (dlopen(library, RTLD_NOW) == nullptr) endRun(Ending::outOfMemory);
    if (request.options.variant != 0)
        *static_cast<int*>(studentSymbol(variantSymbol)) = request.options.variant;
    driveScenario(request.scenario, meter);
    endRun(Ending::returned);
}

}  // namespace
}  // namespace nqlab::probe

// This may be called from a static initialiser, when dlopen has not yet returned its handle.
void* nqlab::studentSymbol(const char* name) {
    void* symbol = dlsym(dlopen(probe::library, RTLD_NOW | RTLD_NOLOAD), name);
    if (symbol == nullptr) probe::endRun(Ending::aborted, "its class could not be found");
    return symbol;
}

void* nqlab::testRunner() {
    return probe::runnerOfTest;
}

// NOLINTNEXTLINE(bugprone-exception-escape): the student's exceptions must reach std::terminate
int main(int argc, char** argv) {
    // A starter repository's launcher runs it with no argument, to learn whether it can start.
    if (argc != 2) {
        std::cerr << "nqlab-probe is started by nqlab, and is of no use alone\n";
        return 2;
    }
    const std::string_view program = argv[0];
    nqlab::probe::helpersFolder = program.substr(0, program.rfind('/'));
    unsetenv("LD_LIBRARY_PATH");       // which only the loader needed
    std::ios::sync_with_stdio(false);  // or the student's own call would undo redirectConsole()
    if (const auto request = nqlab::probe::serve()) nqlab::probe::runStudent(*request);
}
