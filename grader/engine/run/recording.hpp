// The buffers that a trace is written to while the student's code runs. They are in memory that can
// still be read after that code crashes.
#pragma once

#include <string_view>

#include "engine/model/recorder.hpp"
#include "engine/model/trace.hpp"
#include "engine/model/wire.hpp"

namespace nqlab::probe {

// This is laid over mapped memory and never constructed, so its unused pages cost nothing.
struct Recording {  // NOLINT(cppcoreguidelines-pro-type-member-init)
    wire::TraceHeader header;
    std::array<Frame, wire::maxFrames> frames;
    std::array<std::uint32_t, wire::maxPath> path;
    std::array<SquareRead, wire::maxReads> reads;
    std::array<char, wire::maxOutput> output;
    std::array<char, wire::maxStepLog> stepLog;
    std::array<Event, largestEventBudget> events;
};

// Null until the student's code is about to run.
inline Recording* recording = nullptr;

// Those of the present run. The Meter sets them.
inline PlayOptions playOptions;

// Finds or adds the frame for a call that `parent` makes at `address`, and returns its index.
std::int32_t childFrame(std::int32_t parent, std::uint32_t address);

// Appends to the recorded output. Of what does not fit in the buffer, only the last part is kept.
void print(std::string_view text);

// A deeper stack means endless recursion. A right search is at most 13 calls deep, or a few times
// that with helpers.
constexpr std::size_t runawayDepth = 200;

// Corrects an ending by the depth of the stack. Endless recursion may run out of another budget
// first, and a stack overflow with few calls comes from a huge array.
Ending classifyEnding(Ending ending, std::size_t depth);

// The used part of each buffer, in the order in which engine/model/wire.hpp sends them.
std::array<std::string_view, 7> partsOf(const Recording& recorded);

}  // namespace nqlab::probe
