// Ways to look through a trace.
#pragma once

#include <optional>

#include "engine/model/trace.hpp"

namespace nqlab {

// The index of the first event of a kind at or after `from`, or events.size().
std::size_t findEvent(const Trace& trace, EventKind kind, std::size_t from = 0);
std::size_t countEvents(const Trace& trace, EventKind kind);

// What the function that the test called returned. Nothing if it did not return, or is not written.
std::optional<int> resultOf(const Trace& trace);

// If the run ended between an `ask` and its `answer`, the index of the ask; else events.size().
std::size_t unansweredAsk(const Trace& trace);

// The student's own lines on the stack at `frame`, innermost first.
std::vector<Place> callStack(const Trace& trace, std::int32_t frame);

// The whole of one of the student's functions.
Place placeOfFunction(const Trace& trace, const std::string& function);

// As StudentCode::tokensOf(). Empty under plain CTest, where the code is not known.
std::vector<std::string> tokensOf(const Trace& trace, const std::string& function);

// Is one of the words among those tokens?
bool mentions(const Trace& trace, const std::string& function,
              std::initializer_list<std::string_view> words);

// Is this word anywhere in the student's code?
bool uses(const Trace& trace, const std::string& word);

// Follows the `call` and `leave` events of a trace.
struct OpenCalls {
    std::vector<int> rows;  // of the recursive calls that have not returned, outermost first

    void apply(const Event& event);
};

}  // namespace nqlab
