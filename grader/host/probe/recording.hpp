// The trace as it is written, in memory that the student's process shares with the server. It
// survives a crash, and there is no descriptor that a stray write could reach.
#pragma once

#include <span>
#include <string_view>

#include "core/model/performance.hpp"
#include "core/model/trace.hpp"
#include "core/model/wire.hpp"

namespace nqlab::probe {

// Only ever mapped, never constructed, so that pages it does not use cost nothing.
struct Recording {  // NOLINT(cppcoreguidelines-pro-type-member-init)
    wire::TraceHeader header;
    std::array<Frame, wire::mostFrames> frames;
    std::array<std::uint32_t, wire::mostPath> path;
    std::array<Look, wire::mostLooks> looks;
    std::array<char, wire::mostOutput> output;
    std::array<Event, largestEventBudget> events;
};

// Null in the server.
extern Recording* recording;

void beginRecording(Recording& shared, const char* libraryPath);

// Where an address lies within the student's library, or 0 if it lies elsewhere.
std::uint32_t studentOffset(std::uintptr_t address);

// The frame for the student's part of a stack, given innermost first.
std::int32_t frameFor(std::span<const std::uintptr_t> stack);

// Of what does not fit, only the end is kept.
void recordOutput(std::string_view text);

// Notes how and where the run ended, and ends the process. `fallback` is the place to blame if the
// stack cannot be read.
[[noreturn]] void finish(Ending ending, std::uintptr_t fallback, std::string_view text = {});

}  // namespace nqlab::probe
