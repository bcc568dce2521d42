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

struct Trace {
    std::string scenarioText;
    std::vector<Event> events;
    std::string output;

    Ending ending = Ending::returned;
    std::string endingText;  // what an exception or a failed assert said
    std::int32_t endingFrame = noFrame;
    std::vector<std::uint32_t> loopAddresses;  // what the outermost busy call was still running

    std::vector<Frame> frames;

    // Both are empty under plain CTest.
    std::function<Place(std::uint32_t address)> locate;
    std::function<Place(const std::string& function)> locateFunction;
};

}  // namespace nqlab
