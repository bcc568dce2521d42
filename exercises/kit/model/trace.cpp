#include "kit/model/trace.hpp"

namespace kit {

Place placeOfEvent(const Trace& trace, std::size_t event) {
    if (event >= trace.events.size()) return {};
    const std::vector<Place> stack = callStack(trace, trace.events[event].frame);
    for (const Place& place : stack) {
        if (place.function != "addQueen" && place.function != "removeQueen") return place;
    }
    return stack.empty() ? Place{} : stack.front();
}

}  // namespace kit
