#include "hosts/ctest/in_process.hpp"

#include <atomic>
#include <csignal>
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

private:
    Trace& trace;
    std::size_t budget;
    OpenCalls openCalls;
};

// The process is lost either way, so this risks calls that a signal handler should not make.
void explainAndQuit(Ending ending) {
    Trace* trace = running.exchange(nullptr);
    if (trace == nullptr) return;
    trace->ending = ending;
    reportEnding(kit::explainEnding(*trace).value());
    std::_Exit(EXIT_FAILURE);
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
    std::signal(SIGSEGV, [](int) { explainAndQuit(Ending::badMemory); });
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
