// The runner for plain CTest: scenarios run in the test's own process, where a breakpoint works.
#include <gtest/gtest.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>
#include <new>

#include "kit/perform/performer.hpp"
#include "kit/suite/suite.hpp"

namespace kit {
namespace {

constexpr std::uint32_t deepestStack = 4'000'000;
constexpr int deepestRecursion = 200;

// Not a std::exception, so that the student's own handlers are unlikely to catch it.
struct OutOfBudget {};

Trace* running = nullptr;

class TraceRecorder : public Recorder {
public:
    explicit TraceRecorder(Trace& trace) : trace(trace), budget(eventBudget(trace.scenario)) {}

    void record(const Event& event) override {
        if (trace.events.size() >= budget || event.stackBytes > deepestStack) {
            const bool deep = event.stackBytes > deepestStack || openCalls > deepestRecursion;
            trace.ending = deep ? Ending::tooDeep : Ending::tooManySteps;
            throw OutOfBudget{};
        }
        openCalls += int{event.kind == EventKind::call} - int{event.kind == EventKind::leave};
        trace.events.push_back(event);
    }
    void restart() override { trace.events.clear(); }

private:
    Trace& trace;
    std::size_t budget;
    int openCalls = 0;
};

// The process is lost either way, so this risks calls that a signal handler should not make.
void explainAndQuit(Ending ending) {
    if (running == nullptr) return;
    Trace& trace = *running;
    running = nullptr;
    trace.ending = ending;
    const Finding finding = explainEnding(trace).value_or(Finding{});
    std::cout.flush();
    std::printf("\n[%s]\n%s\nFor the line, use ./nqlab check or a debugger.\n",
                idOf(finding.mistake).c_str(), describe(finding, trace.scenario, "").c_str());
    std::fflush(stdout);
    std::_Exit(EXIT_FAILURE);
}

// GoogleTest and CTest would take exit(0) for a pass, and say only "SEGFAULT" of a crash.
void catchAbruptEndings() {
    std::atexit([] { explainAndQuit(Ending::exited); });
    std::signal(SIGSEGV, [](int) { explainAndQuit(Ending::badMemory); });
    std::signal(SIGFPE, [](int) { explainAndQuit(Ending::badArithmetic); });
}

void play(Trace& trace) {
    TraceRecorder recorder(trace);
    running = &trace;
    try {
        perform(trace.scenario, nqlabAdapter, recorder);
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

const Trace& run(const Scenario& scenario) {
    static std::map<std::string, Trace> traces;
    const auto [entry, isNew] = traces.try_emplace(encode(scenario));
    if (isNew) {
        entry->second.scenario = scenario;
        play(entry->second);
    }
    return entry->second;
}

}  // namespace kit

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    kit::catchAbruptEndings();
    kit::registerCases({});
    return RUN_ALL_TESTS();
}
