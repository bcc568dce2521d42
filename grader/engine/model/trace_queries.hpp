// Ways to look through a trace.
#pragma once

#include <optional>

#include "engine/model/trace.hpp"

namespace nqlab {

// The index of the first event of a kind at or after `from`, or events.size().
EventIndex findEvent(const Trace& trace, EventKind kind, EventIndex from = 0);
bool hasEvent(const Trace& trace, EventKind kind);
std::size_t countEvents(const Trace& trace, EventKind kind);

// What the function that the test called returned. Nothing if it did not return, or is not written.
std::optional<int> resultOf(const Trace& trace);

// The square that locationIsOK was being asked about when the run ended, if it was.
std::optional<Square> unansweredAsk(const Trace& trace);

// The student's own lines on the stack at `frame`, innermost first.
std::vector<Place> callStack(const Trace& trace, std::int32_t frame);

// The innermost of those, or no place.
Place placeOfFrame(const Trace& trace, std::int32_t frame);

// The student's line that caused an event. For an event inside addQueen or removeQueen it is the
// line that called them, which says more.
Place placeOfEvent(const Trace& trace, EventIndex event);

// The whole of one of the student's functions.
Place placeOfFunction(const Trace& trace, const std::string& function);

// The code that was run. Where that is not known, as under plain CTest, both files are empty.
const StudentCode& codeOf(const Trace& trace);

// Is one of the words in the body of a function, or of one of its helpers?
bool mentions(const Trace& trace, const std::string& function,
              std::initializer_list<std::string_view> words);

// Follows the `call` and `leave` events of a trace.
struct OpenCalls {
    std::vector<int> rows;  // of the recursive calls that have not returned, outermost first

    void apply(const Event& event) {
        if (event.kind == EventKind::call) rows.push_back(event.square.row);
        if (event.kind == EventKind::leave && !rows.empty()) rows.pop_back();
    }
};

}  // namespace nqlab
