// A trace is the record of one scenario: the one source of scores, explanations and replays.
#pragma once

#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

#include "core/model/event.hpp"

namespace nqlab {

// A line of the student's code. `line` is 0 where it is not known, as under plain CTest.
struct Place {
    std::string file = {};
    int line = 0;
    std::string function = {};
};

// To the engine a scenario is one line of text, written and read by the lab. It starts with these
// two numbers.
struct ScenarioLimits {
    int size = 0;            // of the board
    std::size_t events = 0;  // with any more, the run counts as endless
};

constexpr std::size_t largestEventBudget = 300'000;

inline ScenarioLimits limitsOf(const std::string& scenario) {
    char* rest = nullptr;
    const auto size = static_cast<int>(std::strtol(scenario.c_str(), &rest, 10));
    return {size, std::min<std::size_t>(std::strtoul(rest, nullptr, 10), largestEventBudget)};
}

// How a scenario is to be played.
struct PlayOptions {
    int variant = 0;  // see core/slips/variants.hpp; any but 0 gets small budgets
    int focus = -1;   // an event, the way to which is recorded in detail
};

struct Trace {
    std::string scenarioText;
    std::vector<Event> events;
    std::string output;  // of a long one, the start and the end
    bool outputIsCut = false;
    std::int64_t work = 0;  // in basic blocks

    Ending ending = Ending::returned;
    std::string endingText;  // what an exception or a failed assert said
    std::int32_t endingFrame = noFrame;
    std::vector<std::uint32_t> loopAddresses;  // what the outermost busy call was still running

    std::vector<Frame> frames;

    // Since the event before the one in focus: the latest blocks that ran, and the squares read.
    std::vector<std::uint32_t> path;
    std::vector<SquareRead> reads;

    // These are empty under plain CTest, and for a variant.
    std::function<Place(std::uint32_t address)> locate;
    std::function<Place(const std::string& function)> locateFunction;
    std::function<bool(const std::string& word)> sourceUses;
};

}  // namespace nqlab
