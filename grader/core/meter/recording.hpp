// The trace as it is written, beside the student's code, in memory that outlasts a crash.
#pragma once

#include <string_view>

#include "core/model/recorder.hpp"
#include "core/model/trace.hpp"
#include "core/model/wire.hpp"

namespace nqlab::probe {

// Only ever mapped, never constructed, so that pages it does not use cost nothing.
struct Recording {  // NOLINT(cppcoreguidelines-pro-type-member-init)
    wire::TraceHeader header;
    std::array<Frame, wire::maxFrames> frames;
    std::array<std::uint32_t, wire::maxPath> path;
    std::array<SquareRead, wire::maxReads> reads;
    std::array<char, wire::maxOutput> output;
    std::array<Event, largestEventBudget> events;
};

// Null until the student's code is about to run.
inline Recording* recording = nullptr;

// The frame for a call at `address` within `parent`.
std::int32_t childFrame(std::int32_t parent, std::uint32_t address);

// Of what does not fit, only the end is kept.
void print(std::string_view text);

// An honest search is 13 calls deep, or a few times that with helpers.
constexpr std::size_t runawayDepth = 200;

// Runaway recursion may exhaust any budget first, and one huge array can exhaust the stack.
Ending classifyEnding(Ending ending, std::size_t depth);

// The pieces of the trace, in the order of core/model/wire.hpp.
std::array<std::string_view, 6> partsOf(const Recording& recorded);

}  // namespace nqlab::probe
