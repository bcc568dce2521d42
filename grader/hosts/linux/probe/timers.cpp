// Ends runs that the meter (engine/run) cannot, because they spend their time outside the student's
// basic blocks: in library calls, in system calls or in `while (true) {}`. The timers measure the
// process's own CPU time, and ignore any tick in which the student's blocks ran at a usual pace.
// Nor is the student charged for the time that a test.cpp spends on its own code.
#include <sys/time.h>

#include <csignal>

#include "hosts/linux/probe/probe.hpp"

namespace nqlab::probe {
namespace {

constexpr int tickMicroseconds = 10'000;

// Unoptimised code runs some 3 million blocks in a tick. With under a sixth of that, the time went
// elsewhere.
constexpr std::int64_t fewestBlocksInATick = 500'000;

// In ticks. The last few of an allowance are watched, to learn which loop is spending it.
constexpr int idleTicksAllowed = 8;
constexpr int watchedTicks = 8;
constexpr int testAllowance = 1000;  // for the code of a test.cpp itself
int stretchAllowance = 100;
int scenarioAllowance = 300;

// The compiler puts no counter in `while (true) {}`. This timer leaves out the kernel's time, so
// that filling one huge table is not taken for it.
void onUserTick(int /*signal*/) {
    static std::int64_t lastCount = 0;
    static int idleTicks = 0;
    const bool isIdle = blocksCounted() == lastCount && recording->header.test.isTestsTurn == 0;
    idleTicks = isIdle ? idleTicks + 1 : 0;
    lastCount = blocksCounted();
    if (idleTicks < idleTicksAllowed) return;
    recording->header.outOfTime = 1;
    endRun(Ending::stuck);
}

void onAnyTick(int /*signal*/) {
    static std::int64_t lastCount = 0;
    static std::uint32_t lastEvents = 0;
    static int inStretch = 0;
    static int inScenario = 0;
    static int ofTest = 0;
    wire::TraceHeader& header = recording->header;
    if (header.eventCount != lastEvents) inStretch = 0;
    lastEvents = header.eventCount;

    // A tick that went on the student's own code is charged in blocks, not in time.
    const std::int64_t blocksInTick = blocksCounted() - lastCount;
    lastCount += blocksInTick;
    if (header.test.isTestsTurn != 0 && ++ofTest < testAllowance) return;
    if (blocksInTick >= fewestBlocksInATick) return;

    inStretch++;
    inScenario++;
    const int stretchLeft = stretchAllowance - inStretch;
    const int scenarioLeft = scenarioAllowance - inScenario;
    if (stretchLeft == watchedTicks && startPressingEnter()) {
        inStretch = 0;
    } else if (stretchLeft == watchedTicks || scenarioLeft == watchedTicks) {
        watchLoop(scenarioLeft <= watchedTicks);
    } else if (stretchLeft <= 0 || scenarioLeft <= 0) {
        header.outOfTime = 1;
        endRun(inStretch > watchedTicks ? Ending::stuck : Ending::tooManySteps);
    }
}

bool startTimer(int timer, int signal, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    sigaddset(&action.sa_mask, SIGVTALRM);
    sigaddset(&action.sa_mask, SIGPROF);
    const itimerval ticks{{0, tickMicroseconds}, {0, tickMicroseconds}};
    return sigaction(signal, &action, nullptr) == 0 && setitimer(timer, &ticks, nullptr) == 0;
}

}  // namespace

bool startTimers(std::size_t eventBudget, bool knownRunaway) {
    constexpr std::size_t eventsPerTick = 2'000;
    if (knownRunaway) {
        stretchAllowance = 15;
        scenarioAllowance = stretchAllowance + static_cast<int>(eventBudget / eventsPerTick);
    }
    return startTimer(ITIMER_VIRTUAL, SIGVTALRM, onUserTick) &&
           startTimer(ITIMER_PROF, SIGPROF, onAnyTick);
}

}  // namespace nqlab::probe
