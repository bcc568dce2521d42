#include "hosts/ctest/in_process.hpp"

#include <atomic>
#include <csignal>
#include <iostream>
#include <thread>

#include "engine/model/kit.hpp"
#include "engine/model/recorder.hpp"
#include "engine/model/trace_queries.hpp"
#include "engine/suites/session.hpp"

namespace nqlab {
namespace {

constexpr std::uint32_t deepestStack = 4'000'000;
constexpr std::size_t deepestRecursion = 200;
constexpr std::uint64_t mostMemory = std::uint64_t{384} << 20U;

// Not a std::exception, so that the student's own handlers are unlikely to catch it.
struct OutOfBudget {};

std::atomic<Trace*> running = nullptr;
std::atomic<unsigned> eventsSoFar = 0;
void (*reportEnding)(const Finding&) = nullptr;

// The process is lost either way, so this risks calls that a signal handler should not make.
void explainAndQuit(Ending ending) {
    Trace* trace = running.exchange(nullptr);
    if (trace == nullptr) return;
    trace->ending = ending;
    const bool isOfTestFile = trace->scenario.action == kit::Action::runTest;
    reportEnding((isOfTestFile ? kit::explainTest(*trace) : kit::explainEnding(*trace)).value());
    std::_Exit(EXIT_FAILURE);
}

class TraceRecorder : public Recorder {
public:
    explicit TraceRecorder(Trace& trace)
        : trace(trace), budget(limitsOf(trace.scenarioText).events) {}

    void record(const Event& event) override {
        if (trace.events.size() >= budget || event.stackBytes > deepestStack) {
            const bool deep =
                event.stackBytes > deepestStack || openCalls.rows.size() > deepestRecursion;
            trace.ending = deep ? Ending::tooDeep : Ending::tooManySteps;
            throw OutOfBudget{};
        }
        openCalls.apply(event);
        eventsSoFar++;
        trace.events.push_back(event);
    }
    void restart() override { trace.events.clear(); }
    TestRecord& test() override { return trace.test; }
    void end(Ending ending, std::string_view text) override {
        trace.endingText = trim(text);
        explainAndQuit(ending);
    }

private:
    Trace& trace;
    std::size_t budget;
    OpenCalls openCalls;
};

// A recursion with no events ends only when the stack is full, so the handler needs its own.
// Windows has no such thing.
void catchBadMemory() {
#ifdef _WIN32
    std::signal(SIGSEGV, [](int) { explainAndQuit(Ending::badMemory); });
#else
    static std::array<char, std::size_t{256} << 10U> spareStack;
    stack_t spare{};
    spare.ss_sp = spareStack.data();
    spare.ss_size = spareStack.size();
    sigaltstack(&spare, nullptr);

    static const auto stackTop = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    struct sigaction action {};
    action.sa_flags = SA_ONSTACK | SA_SIGINFO;
    action.sa_sigaction = [](int, siginfo_t* fault, void*) {
        const std::uintptr_t depth = stackTop - reinterpret_cast<std::uintptr_t>(fault->si_addr);
        explainAndQuit(depth < mostMemory ? Ending::tooDeep : Ending::badMemory);
    };
    sigaction(SIGSEGV, &action, nullptr);
#endif
}

}  // namespace

Trace playScenario(const std::string& scenario, PlayOptions /*options*/) {
    Trace trace(scenario);
    TraceRecorder recorder(trace);
    running = &trace;
    try {
        driveScenario(scenario, recorder);
    } catch (const OutOfBudget&) {  // the recorder has set the ending
    } catch (const std::bad_alloc&) {
        trace.ending = Ending::outOfMemory;
    } catch (const std::exception& error) {
        trace.ending = Ending::exception;
        trace.endingText = error.what();
    } catch (...) {
        trace.ending = Ending::exception;
    }
    running = nullptr;
    return trace;
}

// GoogleTest and CTest would take exit(0) for a pass, and say only "SEGFAULT" of a crash.
void catchAbruptEndings(void (*report)(const Finding&)) {
    reportEnding = report;
    std::atexit([] { explainAndQuit(Ending::exited); });
    catchBadMemory();
    std::signal(SIGABRT, [](int) { explainAndQuit(Ending::aborted); });
    std::signal(SIGFPE, [](int) { explainAndQuit(Ending::badArithmetic); });
    // An endless allocation would otherwise take all of the computer's memory.
    std::thread([limit = peakMemory() + mostMemory] {
        for (;;) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            if (peakMemory() > limit) explainAndQuit(Ending::outOfMemory);
        }
    }).detach();
}

void printFinding(const Finding& finding) {
    std::cout << "\n[" << finding.mistake << "]\n" << describe(finding) << "\n";
    if (isCaughtInTheAct(finding)) std::cout << "For the line, use a debugger.\n";
    std::cout.flush();
}

void catchEndlessLoops() {
    std::thread([] {
        for (;;) {
            const unsigned before = eventsSoFar;
            std::this_thread::sleep_for(std::chrono::milliseconds(1500));
            if (eventsSoFar == before) explainAndQuit(Ending::stuck);
        }
    }).detach();
}

}  // namespace nqlab
