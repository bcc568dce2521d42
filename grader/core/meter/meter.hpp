// Limits that count work, never seconds, so that load cannot change a score.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/model/recorder.hpp"
#include "core/model/trace.hpp"

namespace nqlab::probe {

constexpr std::size_t stackLimit = std::size_t{8} << 20U;

// Records events, and ends the run when any budget is spent. One at a time, in the student's
// process.
class Meter : public Recorder {
public:
    Meter(ScenarioLimits limits, PlayOptions playing);

    void record(const Event& event) override;
    void look(Square square, std::uint8_t looked) override;
    void restart() override;

private:
    void followIfInFocus() const;

    int focus;
    std::size_t maxEvents;
    std::int64_t maxSearchWork = 0;
    std::int64_t maxAnsweringWork = 0;  // between an ask and its answer
    std::int64_t answeringWork = 0;
    std::int64_t searchWork = 0;
};

// A host counts each block of the student's code: if (--blocksLeft < watchBelow)
// onWatchedBlock(...). `height` tells the running call from the others: a caller's is greater.
inline std::int64_t blocksLeft = 0;
inline std::int64_t watchBelow = 0;
void onWatchedBlock(std::uintptr_t height);

// Counts work that was done outside the student's own code, in basic blocks.
void charge(std::size_t blocks);

// How many blocks have been counted in this scenario.
std::int64_t blocksCounted();

// Starts noting which lines run, until the next event or else to the end.
void watchLoop(bool acrossEvents);

// Ends the run at the student's current line.
[[noreturn]] void endRun(Ending ending, std::string_view text = {});

// For code that is stuck at the end of the input, as `while (cin.get() != '\n')` is: from now on
// each read finds that Enter was pressed. False if that is not the trouble, or did not help.
bool startPressingEnter();
// Does a read find Enter, rather than the end?
bool enterIsPressed();

// A host defines the rest.

// Where in the student's code the run is: the latest block, and the innermost call.
std::uint32_t currentAddress();
std::int32_t currentFrame();

// Lets standard input be read again. False if it had not ended.
bool reopenInput();

// Notes how and where the run ended, and hands the recording over.
[[noreturn]] void finish(Ending ending, std::string_view text);

}  // namespace nqlab::probe
