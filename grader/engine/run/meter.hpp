// Ends code that runs too long. The limits count work and not seconds, so a busy machine cannot
// change a score. The unit of work is the basic block: a straight run of machine code, with no jump
// into or out of its middle. All of this runs in the student's process.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/model/recorder.hpp"
#include "engine/model/trace.hpp"

namespace nqlab::probe {

constexpr std::size_t stackLimit = std::size_t{8} << 20U;

// Records events, and ends the run when a budget is spent. Only one may exist at a time.
class Meter : public Recorder {
public:
    Meter(ScenarioLimits limits, PlayOptions options);

    void record(const Event& event) override;
    void recordRead(Square square, std::uint8_t looked) override;
    void recordListed(Square square) override;
    void restart() override;
    TestRecord& test() override;
    void end(Ending ending, std::string_view text) override;
    std::string_view printed() const override;

private:
    std::size_t maxEvents;
    // The blocks that may still be run between an ask and its answer, and elsewhere.
    std::int64_t answeringLeft = 0;
    std::int64_t searchingLeft = 0;
};

// For each block of the student's code, a host decrements `blocksLeft`. If that is then less than
// `watchBelow`, it calls onWatchedBlock(). `height` is any number that identifies the running call,
// and is greater for a caller than for the function that it calls.
inline std::int64_t blocksLeft = 0;
inline std::int64_t watchBelow = 0;
void onWatchedBlock(std::uintptr_t height);

// Counts work that was done outside the student's own code, as that many blocks.
void charge(std::size_t blocks);

// How many blocks have been counted in this scenario.
std::int64_t blocksCounted();

// Starts recording which lines run, to find the loop that does not end. It stops at the next event,
// unless `acrossEvents` is set.
void watchLoop(bool acrossEvents);

// Ends the run at the student's current line.
[[noreturn]] void endRun(Ending ending, std::string_view text = {});

// Code such as `while (cin.get() != '\n')` never ends, because standard input is empty. This makes
// every later read return a newline. Returns false if the code has not reached the end of the
// input, or is getting newlines already.
bool startPressingEnter();
// Should a read of standard input return a newline?
bool enterIsPressed();

// Each host defines the functions below: see hosts/linux/probe and hosts/browser/runtime.

// The address of the latest block of the student's code, and the frame of its innermost call.
std::uint32_t currentAddress();
std::int32_t currentFrame();

// Clears standard input's end-of-file state. Returns false if it had not reached the end.
bool reopenInput();

// Records how and where the run ended, and sends the recording to the grader.
[[noreturn]] void finish(Ending ending, std::string_view text);

}  // namespace nqlab::probe
