#include "engine/model/trace_queries.hpp"

#include "engine/base/text.hpp"
#include "engine/model/student_code.hpp"

namespace nqlab {

EventIndex findEvent(const Trace& trace, EventKind kind, EventIndex from) {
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

Place placeOfFrame(const Trace& trace, std::int32_t frame) {
    const std::vector<Place> stack = callStack(trace, frame);
    return stack.empty() ? Place{} : stack.front();
}

Place placeOfEvent(const Trace& trace, EventIndex event) {
    if (event >= trace.events.size()) return {};
    const std::int32_t frame = trace.events[event].frame;
    for (const Place& place : callStack(trace, frame)) {
        if (!isOneOf(place.function, {"addQueen", "removeQueen"})) return place;
    }
    return placeOfFrame(trace, frame);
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
