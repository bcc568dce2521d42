// What the probe is to the POSIX host: it is linked with the student's code, and plays one
// scenario. worker/instrument.ts has put calls of nqlabEnter, nqlabLine and nqlabLeave into that
// code.
#include <cstdio>
#include <utility>

#include "engine/run/meter.hpp"
#include "engine/run/recording.hpp"
#include "hosts/browser/runtime/machine.hpp"

// worker/student.ts has these.
#ifdef __wasm__
#define NQLAB_IMPORT(name) [[clang::import_module("env"), clang::import_name(#name)]]
#else
#define NQLAB_IMPORT(name)
#endif

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier)
extern "C" {
NQLAB_IMPORT(nqlabSymbol) void* nqlabSymbol(const char* name);
NQLAB_IMPORT(nqlabReadScenario) void nqlabReadScenario(char* into);
NQLAB_IMPORT(nqlabNow) double nqlabNow();
NQLAB_IMPORT(nqlabWrite) void nqlabWrite(const char* bytes, std::size_t size);
NQLAB_IMPORT(nqlabStop) [[noreturn]] void nqlabStop(bool outOfTime);
NQLAB_IMPORT(nqlabTry) void nqlabTry(void (*run)(const void*), const void* context);
NQLAB_IMPORT(nqlabLeaveTry) [[noreturn]] void nqlabLeaveTry();
void __wasm_call_ctors();
}
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)

namespace nqlab::probe {
namespace {

// Every browser's own stack holds this many calls.
constexpr std::size_t deepest = 800;

// The stack comes first in memory, and has room to spare at its far end. There the recording is not
// part of what must be put back between scenarios.
constexpr std::uintptr_t recordingAt = 65'536;

std::array<std::uint32_t, deepest + 1> lines;  // of each open call; lines[0] is outside them all
std::size_t depth = 0;
std::uintptr_t stackFloor = 0;

// Library calls run no line of the student's, so only the clock can end a loop of them. As in the
// probe, the allowance is short once the submission has run out of it.
struct Allowance {
    double stretchMs = 3000;
    double scenarioMs = 30'000;
    double stretchStart = 0;
    double scenarioStart = 0;
    std::uint32_t events = 0;
    int lastLooks = 3;
} allowance;

// What an EXPECT_THROW is waiting for: see web_throws.hpp.
struct Expectation {
    bool isWaiting = false;
    const std::type_info* type = nullptr;
} expected;

void lookAtClock() {
    wire::TraceHeader& header = recording->header;
    const double now = nqlabNow();
    if (allowance.events != header.eventCount) allowance.stretchStart = now;
    allowance.events = header.eventCount;
    const bool stuck = now - allowance.stretchStart > allowance.stretchMs;
    if (!stuck && now - allowance.scenarioStart < allowance.scenarioMs) return;
    watchLoop(true);
    if (--allowance.lastLooks > 0) return;
    header.outOfTime = 1;
    endRun(stuck ? Ending::stuck : Ending::tooManySteps);
}

}  // namespace

void catchIfExpected(const std::type_info* type) {
    if (!expected.isWaiting || (expected.type != nullptr && !isKindOf(type, *expected.type)))
        return;
    expected.isWaiting = false;
    nqlabLeaveTry();
}

std::uint32_t currentAddress() {
    return lines[depth];
}

std::int32_t currentFrame() {
    std::int32_t frame = noFrame;
    for (std::size_t i = depth > 256 ? depth - 256 : 1; i <= depth; i++)
        frame = childFrame(frame, lines[i]);
    return frame;
}

void finish(Ending ending, std::string_view text) {
    wire::TraceHeader& header = recording->header;
    header.ending = static_cast<std::uint32_t>(classifyEnding(ending, depth));
    header.endingFrame = currentFrame();
    text.copy(header.endingText.data(), header.endingText.size());
    for (const std::string_view part : partsOf(*recording)) nqlabWrite(part.data(), part.size());
    nqlabStop(header.outOfTime != 0);
}

extern "C" {

void nqlabEnter() {
    const auto position = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    if (depth == deepest || position < stackFloor) endRun(Ending::tooDeep);
    depth++;
}

void nqlabLeave() {
    depth--;
}

void nqlabLine(std::uint32_t address) {
    static std::uint8_t sinceClock = 0;
    lines[depth] = address;
    if (++sinceClock == 0) lookAtClock();
    if (--blocksLeft < watchBelow) onWatchedBlock(deepest - depth);
}

void nqlabPlay(std::size_t length, bool knownRunaway, int variant, int focus, int junkPlaces,
               int junk, bool isBrief) {
    std::string scenario(length, '\0');
    nqlabReadScenario(scenario.data());
    recording = reinterpret_cast<Recording*>(recordingAt);  // NOLINT(performance-no-int-to-ptr)
    recording->header = {};
    if (knownRunaway || isBrief) allowance = {.stretchMs = 300, .scenarioMs = 2000};
    allowance.scenarioStart = allowance.stretchStart = nqlabNow();
    Meter meter(limitsOf(scenario), {variant, focus, junkPlaces, junk, isBrief});
    stackFloor = reinterpret_cast<std::uintptr_t>(&meter) - stackLimit;

    std::setvbuf(stdout, nullptr, _IONBF, 0);
    __wasm_call_ctors();
    if (variant != 0) *static_cast<int*>(studentSymbol(variantSymbol)) = variant;
    driveScenario(scenario, meter);
    endRun(Ending::returned);
}

// No destructor runs on the way back.
bool nqlabThrows(void (*run)(const void*), const void* context, const std::type_info* type) {
    expected = {true, type};
    nqlabTry(run, context);
    depth = 0;
    recording->header.test.isTestsTurn = 1;
    return !std::exchange(expected.isWaiting, false);
}

// For the endings that only the browser sees.
void nqlabTrapped(bool stackOverflowed) {
    endRun(stackOverflowed ? Ending::tooDeep : Ending::badMemory);
}

void nqlabExited() {
    endRun(Ending::exited);
}

void nqlabPrint(const char* text, std::size_t size) {
    print({text, size});
}

}  // extern "C"

}  // namespace nqlab::probe

void* nqlab::testRunner() {
    return nqlabSymbol("nqlabRunTest");
}

void* nqlab::studentSymbol(const char* name) {
    return nqlabSymbol(name);
}
