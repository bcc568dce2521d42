// The rules of a backtracking search. There is one function for each kind of event. It returns a
// finding if the event breaks a rule.
#pragma once

#include "kit/explain/search.hpp"
#include "kit/explain/search_state.hpp"

namespace kit {

// The event to check, and the state of the search just before it.
struct Step {
    const Trace& trace;
    Goal goal;
    const SearchState& state;
    std::size_t index;

    [[nodiscard]] const Event& event() const { return trace.events[index]; }

    // Makes a finding at this event. Its place is the line that caused the event with the index
    // `blamed`; trace.events.size() gives the first line of placeQueen. The board shows `marked` in
    // brackets.
    [[nodiscard]] Finding find(const char* mistake, std::string happened, std::string think,
                               std::size_t blamed, std::optional<Square> marked = {}) const;
};

MaybeFinding checkAdd(const Step& step);
MaybeFinding checkAsk(const Step& step);
MaybeFinding checkRemove(const Step& step);

MaybeFinding checkCall(const Step& step);

// For placeQueen's returns, and for solve's.
MaybeFinding checkReturn(const Step& step);

}  // namespace kit
