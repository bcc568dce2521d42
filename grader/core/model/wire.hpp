// How the probe answers. It reads a variant, a focus and a scenario on each line, and writes for
// each a ReplyHeader and then a TraceHeader, the events, the frames, the path, the looks and the
// output.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/model/event.hpp"

namespace nqlab::wire {

constexpr std::size_t maxFrames = 16'384;
constexpr std::size_t maxOutput = std::size_t{256} << 10U;
constexpr std::size_t maxPath = 4096;
constexpr std::size_t maxReads = 256;
constexpr std::size_t largestReply = std::size_t{16} << 20U;

// Written by the probe's server, out of the student's reach.
struct ReplyHeader {
    std::uint32_t failed = 0;  // 1: what follows is the reason why the probe could not be set up
    std::uint32_t size = 0;
};

// Written in the student's process, so none of it can be trusted.
struct TraceHeader {
    std::uint32_t eventCount = 0;
    std::uint32_t frameCount = 0;
    std::uint32_t outputSize = 0;
    std::uint32_t pathCount = 0;
    std::uint32_t readCount = 0;
    std::uint32_t kiloblocks = 0;
    std::uint32_t dropped =
        0;  // bytes of output that did not fit; `tail` is a ring of the last ones
    std::uint32_t finished = 0;
    std::uint32_t outOfTime = 0;  // see timers.hpp
    std::uint32_t ending = 0;
    std::int32_t endingFrame = noFrame;
    std::uint32_t loopCount = 0;
    std::array<std::uint32_t, 64> loopAddresses = {};
    std::array<char, 200> endingText = {};
    std::array<char, 1000> tail = {};
};

}  // namespace nqlab::wire
