#include "judge/trace_reader.hpp"

#include <algorithm>
#include <cstring>

#include "probe/wire.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

template <class Item>
std::vector<Item> takeItems(std::string_view& bytes, std::size_t count) {
    std::vector<Item> items(count);
    if (count > 0) std::memcpy(items.data(), bytes.data(), count * sizeof(Item));
    bytes.remove_prefix(count * sizeof(Item));
    return items;
}

bool headerFits(const wire::TraceHeader& header, const kit::Scenario& scenario, std::size_t size) {
    return header.eventCount <= kit::eventBudget(scenario) &&
           header.frameCount <= wire::mostFrames && header.outputSize <= wire::mostOutput &&
           header.loopCount <= header.loopAddresses.size() &&
           header.ending <= static_cast<std::uint32_t>(kit::Ending::missingReturn) &&
           size == header.eventCount * sizeof(kit::Event) + header.frameCount * sizeof(kit::Frame) +
                       header.outputSize;
}

bool isFrameBefore(std::int32_t frame, std::size_t end) {
    return frame == kit::noFrame || (frame >= 0 && static_cast<std::size_t>(frame) < end);
}

bool isConsistent(const kit::Trace& trace) {
    using kit::EventKind;
    for (std::size_t i = 0; i < trace.frames.size(); i++) {
        if (!isFrameBefore(trace.frames[i].parent, i)) return false;
    }
    std::uint32_t printed = 0;
    for (const kit::Event& event : trace.events) {
        const bool changesBoard = event.kind == EventKind::add || event.kind == EventKind::remove ||
                                  event.kind == EventKind::paint;
        if (event.kind > EventKind::result || !isFrameBefore(event.frame, trace.frames.size()) ||
            event.printed < printed ||
            (changesBoard && !kit::onBoard(event.square, trace.scenario.size))) {
            return false;
        }
        printed = event.printed;
    }
    return printed <= trace.output.size() && isFrameBefore(trace.endingFrame, trace.frames.size());
}

kit::Trace wreckedTrace(const kit::Scenario& scenario) {
    kit::Trace trace;
    trace.scenario = scenario;
    trace.ending = kit::Ending::badMemory;
    return trace;
}

}  // namespace

kit::Trace readTrace(const kit::Scenario& scenario, std::string_view bytes) {
    if (bytes.size() < sizeof(wire::TraceHeader)) return wreckedTrace(scenario);
    const wire::TraceHeader header = takeItems<wire::TraceHeader>(bytes, 1).front();
    if (!headerFits(header, scenario, bytes.size())) return wreckedTrace(scenario);

    kit::Trace trace;
    trace.scenario = scenario;
    trace.events = takeItems<kit::Event>(bytes, header.eventCount);
    trace.frames = takeItems<kit::Frame>(bytes, header.frameCount);
    trace.output = bytes;
    trace.ending = static_cast<kit::Ending>(header.ending);
    const auto& text = header.endingText;
    trace.endingText = printableLine({text.data(), strnlen(text.data(), text.size())});
    trace.endingFrame = header.endingFrame;
    trace.loopAddresses.assign(header.loopAddresses.begin(),
                               header.loopAddresses.begin() + header.loopCount);
    trace.entries = header.entries;
    if (!isConsistent(trace)) return wreckedTrace(scenario);
    return trace;
}

}  // namespace nqlab
