// A trace is the record of what the student's code did in one scenario. Scores, explanations and
// replays all come from traces.
#pragma once

#include <cstdlib>
#include <functional>

#include "engine/base/algorithms.hpp"
#include "engine/model/scenario.hpp"
#include "engine/model/step_log.hpp"

namespace kit {
struct Answer;
}  // namespace kit

namespace nqlab {

class StudentCode;

// A line of the student's code. `line` is 0 where it is not known, as under plain CTest.
struct Place {
    std::string file;
    int line = 0;
    std::string function;
    bool isWholeFunction = false;  // no one line is meant, and `line` is where the function starts
};

inline bool isSameLine(const Place& one, const Place& other) {
    return one.line > 0 && one.line == other.line && one.file == other.file;
}

// The two numbers that a scenario's text starts with.
struct ScenarioLimits {
    int size = 0;            // of the board; 0 for a test.cpp, which makes its own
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
    // With -1 the run is a usual one. See kit/explain/undefined_behaviour.cpp.
    int junkPlaces = -1;
    int junk = 0;
    bool isBrief = false;  // its budgets are much smaller, since it is likely to run away
};

struct Trace {
    Trace() = default;
    explicit Trace(const std::string& text)
        : scenarioText(text), scenario(kit::decodeScenario(text)) {}

    std::string scenarioText;  // as encode() writes it, to play it again or to store it
    kit::Scenario scenario;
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

    TestRecord test;  // only from a test.cpp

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

    // Once kit::answersIn() has worked out its list, this keeps it. It is no shared_ptr, since
    // <memory> clashes with the __cxa_throw that hosts/browser/runtime defines.
    mutable std::function<const std::vector<kit::Answer>&()> answers;

    bool returned() const { return ending == Ending::returned; }
    // Was it stopped while it was still making events or calls?
    bool ranAway() const { return ending == Ending::tooManySteps || ending == Ending::tooDeep; }
    // `event` must be a reference into `events`.
    EventIndex indexOf(const Event& event) const {
        return static_cast<EventIndex>(&event - events.data());
    }
    const Frame& frameAt(std::int32_t index) const {
        return frames.at(static_cast<std::size_t>(index));
    }
};

}  // namespace nqlab
