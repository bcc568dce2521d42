// The rules of a backtracking search, one group for each kind of event.
#pragma once

#include "kit/explain/search.hpp"
#include "kit/explain/search_state.hpp"

namespace kit {

// An event about to happen, and all that came before it.
struct Step {
    const Trace& trace;
    Goal goal;
    const SearchState& state;
    std::size_t index;

    [[nodiscard]] const Event& event() const { return trace.events[index]; }

    // A finding at this event, pointing at the line behind the event `blamed`.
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
