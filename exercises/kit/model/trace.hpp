// A trace (core/model/trace.hpp) beside its scenario, and ways to look through it.
#pragma once

#include <memory>
#include <optional>

#include "kit/model/event.hpp"
#include "kit/model/scenario.hpp"

namespace kit {

using nqlab::Place;

struct Answer;

struct Trace : nqlab::Trace {
    Scenario scenario;
    mutable std::shared_ptr<std::vector<Answer>> answers = {};  // kept by whoever reads them first
};

// The rows of the placeQueen calls that have not returned, outermost first.
struct OpenCalls {
    std::vector<int> rows;

    void apply(const Event& event);
};

// What the function that the test called returned. Nothing if it did not return, or is not written.
std::optional<int> resultOf(const Trace& trace);

// Does the student's code have this word in it? Under plain CTest that is not known, and so no.
bool uses(const Trace& trace, const std::string& word);

// The student's own lines on the stack at `frame`, innermost first.
std::vector<Place> callStack(const Trace& trace, std::int32_t frame);

// The line that caused an event. The line that called addQueen or removeQueen says more than the
// one inside them, so those two are looked through.
Place placeOfEvent(const Trace& trace, std::size_t event);

// Where a function begins.
Place placeOfFunction(const Trace& trace, const std::string& function);

// The index of the first event of a kind, or events.size().
std::size_t findEvent(const Trace& trace, EventKind kind, std::size_t from = 0);
std::size_t countEvents(const Trace& trace, EventKind kind);

// Did the run end inside a call of locationIsOK? Then that call's event, else events.size().
std::size_t unansweredAsk(const Trace& trace);

}  // namespace kit
