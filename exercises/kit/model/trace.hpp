// A trace is the record of one scenario: the one source of verdicts, explanations and replays.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "kit/model/event.hpp"
#include "kit/model/scenario.hpp"

namespace kit {

// A line of the student's code. `line` is 0 where it is not known, as under plain CTest.
struct Place {
    std::string file = {};
    int line = 0;
    std::string function = {};
};

struct Trace {
    Scenario scenario;
    std::vector<Event> events;
    std::string output;

    Ending ending = Ending::returned;
    std::string endingText;  // what an exception or a failed assert said
    std::int32_t endingFrame = noFrame;
    std::vector<std::uint32_t> loopAddresses;  // what the outermost busy call was still running

    std::vector<Frame> frames;
    std::array<std::uint32_t, functionCount> entries = {};  // each Function's address, or 0
    std::function<Place(std::uint32_t address)> locate;     // empty under plain CTest
};

// The student's own lines on the stack at `frame`, innermost first.
std::vector<Place> callStack(const Trace& trace, std::int32_t frame);

// The line that caused an event. The line that called addQueen or removeQueen says more than the
// one inside them, so those two are looked through.
Place placeOfEvent(const Trace& trace, std::size_t event);

// Where a function begins.
Place placeOfFunction(const Trace& trace, Function function);

// The index of the first event of a kind, or events.size().
std::size_t findEvent(const Trace& trace, EventKind kind, std::size_t from = 0);
std::size_t countEvents(const Trace& trace, EventKind kind);

// Did the run end inside a call of locationIsOK? Then that call's event, else events.size().
std::size_t unansweredAsk(const Trace& trace);

}  // namespace kit
