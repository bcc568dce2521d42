#include "engine/model/trace_queries.hpp"

#include "engine/base/text.hpp"
#include "engine/model/student_code.hpp"

namespace nqlab {

std::size_t findEvent(const Trace& trace, EventKind kind, std::size_t from) {
    while (from < trace.events.size() && trace.events[from].kind != kind) from++;
    return std::min(from, trace.events.size());
}

bool hasEvent(const Trace& trace, EventKind kind) {
    return findEvent(trace, kind) < trace.events.size();
}

std::size_t countEvents(const Trace& trace, EventKind kind) {
    std::size_t count = 0;
    for (const Event& event : trace.events) {
        if (event.kind == kind) count++;
    }
    return count;
}

std::optional<int> resultOf(const Trace& trace) {
    for (const Event& event : trace.events) {
        if (event.kind == EventKind::result) return event.value;
    }
    return std::nullopt;
}

std::optional<Square> unansweredAsk(const Trace& trace) {
    for (auto event = trace.events.rbegin(); event != trace.events.rend(); ++event) {
        if (event->kind == EventKind::answer) break;
        if (event->kind == EventKind::ask) return event->square;
    }
    return std::nullopt;
}

std::vector<Place> callStack(const Trace& trace, std::int32_t frame) {
    std::vector<Place> places;
    for (; trace.locate && frame != noFrame; frame = trace.frameAt(frame).parent) {
        const Place place = trace.locate(trace.frameAt(frame).address);
        if (place.line > 0) places.push_back(place);
    }
    return places;
}

Place placeOfEvent(const Trace& trace, std::size_t event) {
    if (event >= trace.events.size()) return {};
    const std::vector<Place> stack = callStack(trace, trace.events[event].frame);
    for (const Place& place : stack) {
        if (!isOneOf(place.function, {"addQueen", "removeQueen"})) return place;
    }
    return stack.empty() ? Place{} : stack.front();
}

Place placeOfFunction(const Trace& trace, const std::string& function) {
    return codeOf(trace).locate(function);
}

const StudentCode& codeOf(const Trace& trace) {
    static const StudentCode unknown{Submission{}};
    return trace.code ? trace.code() : unknown;
}

bool mentions(const Trace& trace, const std::string& function,
              std::initializer_list<std::string_view> words) {
    return anyOf(codeOf(trace).tokensOf(function),
                 [&](const std::string& token) { return isOneOf(token, words); });
}

}  // namespace nqlab
