// The protocol of the probe, the process that runs the student's code. A request is one line: the
// PlayOptions and a scenario. The reply is a ReplyHeader and a TraceHeader, followed by the
// events, the frames, the path, the squares read, the step log and the output.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/model/event.hpp"

namespace nqlab::wire {

constexpr std::size_t maxFrames = 16'384;
constexpr std::size_t maxOutput = std::size_t{256} << 10U;
constexpr std::size_t maxPath = 4096;
constexpr std::size_t maxReads = 256;
constexpr std::size_t maxStepLog = std::size_t{2} << 20U;
constexpr std::size_t largestReply = std::size_t{16} << 20U;

// Where an exercise's compiled test.cpp is, from the folder that holds the probe.
// hosts/linux/probe/CMakeLists.txt builds it.
inline std::string testLibrary(const std::string& exercise, bool withHidden) {
    return (withHidden ? "hidden-tests/" : "tests/") + exercise + ".so";
}

// Written by the probe's parent process, which the student's code cannot affect.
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
    std::uint32_t stepLogSize = 0;
    std::uint32_t kiloblocks = 0;  // the work done, in thousands of basic blocks
    std::uint32_t dropped = 0;     // the bytes of output that did not fit
    std::uint32_t finished = 0;
    std::uint32_t outOfTime = 0;  // 1 if a timer ended the run: see hosts/linux/probe/timers.cpp
    std::uint32_t ending = 0;
    std::int32_t endingFrame = noFrame;
    std::uint32_t hasUnset = 0;
    std::uint32_t junkPlaces = 0;
    MemoryNote misuse = {};
    MemoryNote lastJunk = {};
    TestRecord test = {};
    std::uint32_t loopCount = 0;
    std::array<std::uint32_t, 64> loopAddresses = {};
    std::array<char, 1000> endingText = {};
    std::array<char, 1000> tail = {};  // a ring buffer of the last dropped bytes
};

}  // namespace nqlab::wire
