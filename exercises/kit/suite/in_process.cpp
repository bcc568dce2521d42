#include "kit/suite/in_process.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <new>
#include <thread>

#include "core/suites/session.hpp"
#include "kit/drive/driver.hpp"
#include "kit/explain/ending.hpp"

namespace kit {
namespace {

constexpr std::uint32_t deepestStack = 4'000'000;
constexpr std::size_t deepestRecursion = 200;

// Not a std::exception, so that the student's own handlers are unlikely to catch it.
struct OutOfBudget {};

std::atomic<Trace*> running = nullptr;
std::atomic<unsigned> eventsSoFar = 0;
void (*tellLastWords)(const Finding&) = nullptr;

class TraceRecorder : public Recorder {
public:
    explicit TraceRecorder(Trace& trace) : trace(trace), budget(eventBudget(trace.scenario)) {}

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
    tellLastWords(inScenario(explainEnding(*trace).value_or(Finding{}), trace->scenario));
    std::_Exit(EXIT_FAILURE);
}

void play(Trace& trace) {
    TraceRecorder recorder(trace);
    running = &trace;
    try {
        drive(trace.scenario, nqlabAdapter, recorder);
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
}

}  // namespace

// GoogleTest and CTest would take exit(0) for a pass, and say only "SEGFAULT" of a crash.
void catchAbruptEndings(void (*lastWords)(const Finding&)) {
    tellLastWords = lastWords;
    std::atexit([] { explainAndQuit(Ending::exited); });
    std::signal(SIGSEGV, [](int) { explainAndQuit(Ending::badMemory); });
    std::signal(SIGFPE, [](int) { explainAndQuit(Ending::badArithmetic); });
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

}  // namespace kit

nqlab::Trace nqlab::playScenario(const std::string& scenario) {
    kit::Trace trace;
    trace.scenarioText = scenario;
    trace.scenario = kit::decodeScenario(scenario);
    kit::play(trace);
    return std::move(static_cast<Trace&>(trace));
}
