#include "engine/model/trace_queries.hpp"

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/model/student_code.hpp"

namespace nqlab {

void OpenCalls::apply(const Event& event) {
    if (event.kind == EventKind::call) rows.push_back(event.square.row);
    if (event.kind == EventKind::leave && !rows.empty()) rows.pop_back();
}

std::optional<int> resultOf(const Trace& trace) {
    const std::size_t result = findEvent(trace, EventKind::result);
    return result < trace.events.size() ? std::optional(trace.events[result].value) : std::nullopt;
}

std::vector<std::string> tokensOf(const Trace& trace, const std::string& function) {
    return trace.code ? trace.code().tokensOf(function) : std::vector<std::string>{};
}

bool mentions(const Trace& trace, const std::string& function,
              std::initializer_list<std::string_view> words) {
    const std::vector<std::string> tokens = tokensOf(trace, function);
    return std::any_of(tokens.begin(), tokens.end(),
                       [&](const std::string& token) { return isOneOf(token, words); });
}

bool uses(const Trace& trace, const std::string& word) {
    return trace.code && trace.code().uses({word});
}

std::vector<Place> callStack(const Trace& trace, std::int32_t frame) {
    std::vector<Place> places;
    while (trace.locate && frame != noFrame) {
        const Frame& call = trace.frames.at(static_cast<std::size_t>(frame));
        Place place = trace.locate(call.address);
        if (place.line > 0) places.push_back(std::move(place));
        frame = call.parent;
    }
    return places;
}

Place placeOfFunction(const Trace& trace, const std::string& function) {
    return trace.code ? trace.code().locate(function) : Place{};
}

std::size_t findEvent(const Trace& trace, EventKind kind, std::size_t from) {
    while (from < trace.events.size() && trace.events[from].kind != kind) from++;
    return std::min(from, trace.events.size());
}

std::size_t countEvents(const Trace& trace, EventKind kind) {
    return static_cast<std::size_t>(
        std::count_if(trace.events.begin(), trace.events.end(),
                      [kind](const Event& event) { return event.kind == kind; }));
}

std::size_t unansweredAsk(const Trace& trace) {
    for (std::size_t i = trace.events.size(); i > 0; i--) {
        if (trace.events[i - 1].kind == EventKind::answer) break;
        if (trace.events[i - 1].kind == EventKind::ask) return i - 1;
    }
    return trace.events.size();
}

}  // namespace nqlab
