// A scenario is one thing that a test has the student's code do, such as solving a 4 x 4 board. A
// trace is the record of what the code then did. Scores, explanations and replays all come from
// traces.
#pragma once

#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

#include "engine/model/event.hpp"
#include "engine/model/step_log.hpp"

namespace nqlab {

class StudentCode;

// A line of the student's code. `line` is 0 where it is not known, as under plain CTest.
struct Place {
    std::string file = {};
    int line = 0;
    std::string function = {};
    bool isWholeFunction = false;  // no one line is meant, and `line` is where the function starts
};

inline bool isSameLine(const Place& one, const Place& other) {
    return one.line > 0 && one.line == other.line && one.file == other.file;
}

// The engine handles a scenario as one line of text, which only the lab understands. The line must
// start with these two numbers.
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
    // Which edited copy to run (engine/repair/variants.hpp). 0 is the code as it is.
    int variant = 0;
    // The index of an event, or -1. The lines run and the squares read just before it are recorded.
    // A logging copy starts its step log there.
    int focus = -1;
    // How many of the run's first places of unset or freed memory are filled with the byte `junk`.
    // With -1 the run is a usual one. See undefined_behaviour.hpp.
    int junkPlaces = -1;
    int junk = 0;
    bool isBrief = false;  // its budgets are much smaller, since it is likely to run away
};

struct Trace {
    std::string scenarioText;
    std::vector<Event> events;
    std::string output;  // what the code printed; the middle of a long one is left out
    bool outputIsCut = false;
    std::int64_t work = 0;  // in basic blocks

    Ending ending = Ending::returned;
    std::string endingText;  // what an exception or a failed assert said
    std::int32_t endingFrame = noFrame;
    std::vector<std::uint32_t> loopAddresses;  // for an endless loop, the code inside it
    bool ranOutOfTime = false;                 // a timer ended it, and not a count of its work

    bool hasUnset = false;  // it made a variable or an array with no value
    int junkPlaces = 0;     // how many places of unset or freed memory it made
    MemoryNote misuse;      // the first undefined behaviour that was seen directly
    MemoryNote lastJunk;    // the place whose number is PlayOptions::junkPlaces

    std::vector<Frame> frames;

    // Only with PlayOptions::focus: the addresses of the blocks that ran, and the squares that were
    // read, between the previous event and the one in focus.
    std::vector<std::uint32_t> path;
    std::vector<SquareRead> reads;

    std::vector<LogEntry> stepLog;  // only from a logging copy

    // These look things up in the student's source. They are empty under plain CTest, and for a
    // variant.
    std::function<Place(std::uint32_t address)> locate;
    std::function<const StudentCode&()> code;

    // Was it stopped while it was still making events or calls?
    [[nodiscard]] bool ranAway() const {
        return ending == Ending::tooManySteps || ending == Ending::tooDeep;
    }
};

}  // namespace nqlab
