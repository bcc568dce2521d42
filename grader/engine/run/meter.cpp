#include "engine/run/meter.hpp"

#include <span>

#include "engine/model/lab_names.hpp"
#include "engine/run/memory.hpp"
#include "engine/run/recording.hpp"
#include "engine/run/step_writer.hpp"

namespace nqlab::probe {
namespace {

// The last part of a budget is watched closely, to learn which loop is spending it.
constexpr std::int64_t watchedBlocks = 200'000;
constexpr std::size_t watchedEvents = 2'000;

// A scenario's total apart from answering, for each event of its budget.
constexpr std::int64_t searchWorkPerEvent = 10'000;

// One stretch is the work between two events: at most the answer to one question.
std::int64_t stretchBudget = 0;
int spareMillions = 10;          // for one-off work, such as filling a large table
std::int64_t blocksGranted = 0;  // in the whole scenario
bool pressingEnter = false;
bool watchingToTheEnd = false;
bool following = false;  // the next event is the one in focus, so each block is recorded
std::uintptr_t outermostBusyFrame = 0;

void refill(std::int64_t blocks) {
    blocksGranted += blocks - blocksLeft;
    blocksLeft = blocks;
}

void forgetLoop() {
    outermostBusyFrame = 0;
    recording->header.loopCount = 0;
}

// Inner loops and helpers finish, so the endless loop is in the outermost call that still runs.
void noteBusyBlock(std::uintptr_t height) {
    if (height < outermostBusyFrame) return;
    wire::TraceHeader& header = recording->header;
    if (height > outermostBusyFrame) header.loopCount = 0;
    outermostBusyFrame = height;
    if (header.loopCount >= header.loopAddresses.size()) return;
    const std::uint32_t offset = currentAddress();
    if (!among(std::span(header.loopAddresses.data(), header.loopCount), offset))
        header.loopAddresses[header.loopCount++] = offset;
}

void notePath() {
    std::uint32_t& count = recording->header.pathCount;
    if (count >= wire::maxPath) {
        count = wire::maxPath / 2;
        std::copy_n(&recording->path[count], count, recording->path.data());
    }
    recording->path[count++] = currentAddress();
}

void recordDetailIfInFocus() {
    following = static_cast<int>(recording->header.eventCount) == playOptions.focus;
    if (following) watchBelow = INT64_MAX;
}

}  // namespace

Meter::Meter(ScenarioLimits limits, PlayOptions options) : maxEvents(limits.events) {
    const std::int64_t size = limits.size > 0 ? limits.size : largestBoard;
    stretchBudget = 1'000'000 + 2'000 * size * size * size;
    // A small board has few questions, and is where a runaway search is met first.
    const std::int64_t side = std::clamp<std::int64_t>(size, 4, 10);
    answeringLeft = 1'000'000 * side * side * side * side;
    searchingLeft = searchWorkPerEvent * static_cast<std::int64_t>(maxEvents);
    if (options.isBrief) {
        maxEvents /= 4;
        stretchBudget /= 16;
        answeringLeft /= 32;
        searchingLeft /= 32;
        spareMillions = 0;
    }
    playOptions = options;
    restart();
}

void Meter::restart() {
    recording->header.eventCount = 0;
    refill(stretchBudget);
    watchBelow = watchedBlocks;
    watchingToTheEnd = false;
    restartStepLog();
    recordDetailIfInFocus();
}

TestRecord& Meter::test() {
    return recording->header.test;
}

void Meter::end(Ending ending, std::string_view text) {
    endRun(ending, text);
}

std::string_view Meter::printed() const {
    return {recording->output.data(), recording->header.outputSize};
}

void Meter::recordRead(Square square, std::uint8_t looked) {
    wire::TraceHeader& header = recording->header;
    if (header.eventCount - 1 < maxEvents) recording->events[header.eventCount - 1].looked = looked;
    if (following && header.readCount < wire::maxReads)
        recording->reads[header.readCount++] = {square, currentFrame()};
    logRead(square);
}

void Meter::recordListed(Square square) {
    logRead(square);
}

void Meter::record(const Event& event) {
    wire::TraceHeader& header = recording->header;
    std::int64_t& left = event.kind == EventKind::answer ? answeringLeft : searchingLeft;
    left -= stretchBudget - blocksLeft;
    if (header.eventCount >= maxEvents || left < 0) endRun(Ending::tooManySteps);
    refill(stretchBudget);
    if (header.eventCount + watchedEvents >= maxEvents) watchLoop(true);
    if (!watchingToTheEnd) {
        forgetLoop();
        watchBelow = watchedBlocks;
    }
    Event& stored = recording->events[header.eventCount];
    stored = event;
    stored.frame = currentFrame();
    stored.printed = header.outputSize;
    logEvent();
    header.eventCount++;
    recordDetailIfInFocus();
}

void onWatchedBlock(std::uintptr_t height) {
    if (following) notePath();
    noteBusyBlock(height);
    if (blocksLeft >= 0) return;

    // The budget is spent. A loop that waits for Enter gets more, and so does any other loop while
    // there are spare millions left.
    if (!startPressingEnter()) {
        if (spareMillions <= 0) endRun(heapIsFillingUp() ? Ending::outOfMemory : Ending::stuck);
        spareMillions--;
    }
    refill(1'000'000);
    forgetLoop();
}

bool startPressingEnter() {
    if (pressingEnter) return false;
    pressingEnter = reopenInput();
    return pressingEnter;
}

// One library call, such as `cin >> x`, would swallow newlines for ever; it gets the end instead.
bool enterIsPressed() {
    static std::int64_t lastMark = 0;
    static int readsInARow = 0;
    readsInARow = blocksCounted() == lastMark ? readsInARow + 1 : 0;
    lastMark = blocksCounted();
    return pressingEnter && readsInARow < 4;
}

void charge(std::size_t blocks) {
    blocksLeft -= static_cast<std::int64_t>(blocks);
}

std::int64_t blocksCounted() {
    return blocksGranted - blocksLeft;
}

void watchLoop(bool acrossEvents) {
    if (watchingToTheEnd) return;
    forgetLoop();
    watchBelow = INT64_MAX;
    watchingToTheEnd = acrossEvents;
}

void endRun(Ending ending, std::string_view text) {
    recording->header.kiloblocks = static_cast<std::uint32_t>(blocksCounted() / 1000);
    finish(ending, text);
}

// The compiler puts a call of this where a function would fall off its end.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" NQLAB_EXPORT void __ubsan_handle_missing_return(void* /*where*/) {
    endRun(Ending::missingReturn);
}

// ...and of this before a whole number is divided by zero.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" NQLAB_EXPORT void __ubsan_handle_divrem_overflow(void* /*where*/, void* /*left*/,
                                                            void* /*right*/) {
    endRun(Ending::badArithmetic);
}

}  // namespace nqlab::probe
