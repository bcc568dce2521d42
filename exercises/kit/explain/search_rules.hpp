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
    [[nodiscard]] Finding find(Mistake mistake, std::string happened, std::string think,
                               std::size_t blamed, std::optional<Square> marked = {}) const;
};

Verdict checkAdd(const Step& step);
Verdict checkAsk(const Step& step);
Verdict checkRemove(const Step& step);

Verdict checkCall(const Step& step);

// For placeQueen's returns, and for solve's.
Verdict checkReturn(const Step& step);

}  // namespace kit
