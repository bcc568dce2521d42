#include "engine/model/trace_reader.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "engine/base/text.hpp"
#include "engine/model/wire.hpp"

namespace nqlab {
namespace {

template <class Item>
std::vector<Item> takeItems(std::string_view& bytes, std::size_t count) {
    std::vector<Item> items(count);
    if (count > 0) std::memcpy(items.data(), bytes.data(), count * sizeof(Item));
    bytes.remove_prefix(count * sizeof(Item));
    return items;
}

bool headerFits(const wire::TraceHeader& header, const std::string& scenario, std::size_t size) {
    return header.eventCount <= limitsOf(scenario).events && header.frameCount <= wire::maxFrames &&
           header.outputSize <= wire::maxOutput && header.pathCount <= wire::maxPath &&
           header.readCount <= wire::maxReads && header.stepLogSize <= wire::maxStepLog &&
           header.loopCount <= header.loopAddresses.size() &&
           header.ending < static_cast<std::uint32_t>(Ending::count) &&
           size == header.eventCount * sizeof(Event) + header.frameCount * sizeof(Frame) +
                       header.pathCount * sizeof(std::uint32_t) +
                       header.readCount * sizeof(SquareRead) + header.stepLogSize +
                       header.outputSize;
}

bool isFrameBefore(std::int32_t frame, std::size_t end) {
    return frame == noFrame || (frame >= 0 && static_cast<std::size_t>(frame) < end);
}

bool isConsistent(const Trace& trace) {
    const int size = limitsOf(trace.scenarioText).size;
    for (std::size_t i = 0; i < trace.frames.size(); i++) {
        if (!isFrameBefore(trace.frames[i].parent, i)) return false;
    }
    for (const SquareRead& read : trace.reads) {
        if (!isFrameBefore(read.frame, trace.frames.size())) return false;
    }
    for (const MemoryNote* note : {&trace.misuse, &trace.lastJunk}) {
        if (!isFrameBefore(note->frame, trace.frames.size()) || note->name.back() != 0)
            return false;
    }
    std::uint32_t printed = 0;
    for (const Event& event : trace.events) {
        const bool changesBoard = event.kind == EventKind::add || event.kind == EventKind::remove ||
                                  event.kind == EventKind::paint;
        if (static_cast<std::size_t>(event.kind) >= eventKindNames.size() ||
            !isFrameBefore(event.frame, trace.frames.size()) || event.printed < printed ||
            (changesBoard && !onBoard(event.square, size))) {
            return false;
        }
        printed = event.printed;
    }
    return printed <= trace.output.size() && isFrameBefore(trace.endingFrame, trace.frames.size());
}

// Does every entry make sense where it stands?
bool isWellFormed(const std::vector<LogEntry>& log) {
    std::vector<int> firstVariables;  // of each open call
    int variables = 0;
    int lastEvent = -1;
    for (const LogEntry& entry : log) {
        if (entry.kind == EntryKind::call) {
            firstVariables.push_back(variables);
        } else if (entry.kind == EntryKind::event) {
            if (entry.number <= lastEvent) return false;
            lastEvent = entry.number;
        } else if (entry.kind == EntryKind::gap) {
            firstVariables.clear();
            variables = 0;
        } else if (entry.kind != EntryKind::read && entry.kind != EntryKind::print) {
            if (firstVariables.empty() || entry.kind == EntryKind::drop) return false;
            if (entry.kind == EntryKind::value && entry.number >= variables) return false;
            if (entry.kind == EntryKind::declare) variables++;
            if (entry.kind == EntryKind::forget && --variables < firstVariables.back())
                return false;
            if (entry.kind == EntryKind::leave && variables != firstVariables.back()) return false;
            if (entry.kind == EntryKind::leave) firstVariables.pop_back();
        }
    }
    return true;
}

// Nothing if any entry is malformed.
std::vector<LogEntry> readStepLog(std::string_view text) {
    std::vector<LogEntry> log;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        const auto kind = static_cast<std::size_t>(text.front() - firstEntryLetter);
        if (kind >= entryKindNames.size()) return {};
        LogEntry& entry = log.emplace_back(LogEntry{static_cast<EntryKind>(kind)});
        const auto [space, error] = std::from_chars(&text[1], &text[end], entry.number);
        if (error != std::errc() || *space != ' ' || entry.number < 0) return {};
        if (space + 1 != &text[end]) entry.text = printableLine(std::string(space + 1, &text[end]));
        text.remove_prefix(end + 1);
    }
    if (!isWellFormed(log)) log.clear();
    return log;
}

std::string tailOf(const wire::TraceHeader& header) {
    const std::string_view ring(header.tail.data(), header.tail.size());
    if (header.dropped <= ring.size()) return std::string(ring.substr(0, header.dropped));
    const std::size_t oldest = header.dropped % ring.size();
    return std::string("\n[output cut here]\n")
        .append(ring.substr(oldest))
        .append(ring.substr(0, oldest));
}

// Starting a process, and reading an event, are worth some blocks too. How far a run got before its
// time ran out is chance, so that has a fixed price. So has filling the memory, which few blocks
// do.
std::int64_t workOf(const wire::TraceHeader& header) {
    if (header.outOfTime != 0) return 80'000'000;
    if (header.ending == static_cast<std::uint32_t>(Ending::outOfMemory)) return 15'000'000;
    // Code that is only slow, such as code that prints a lot, must not lose its credit for a slip.
    const int discount = header.ending == static_cast<std::uint32_t>(Ending::returned) ? 16 : 1;
    return std::int64_t{header.kiloblocks} * 1000 / discount + 500'000 +
           200 * std::int64_t{header.eventCount};
}

Trace wreckedTrace(const std::string& scenario) {
    Trace trace;
    trace.scenarioText = scenario;
    trace.ending = Ending::badMemory;
    return trace;
}

}  // namespace

Trace readTrace(const std::string& scenario, std::string_view bytes) {
    if (bytes.size() < sizeof(wire::TraceHeader)) return wreckedTrace(scenario);
    const wire::TraceHeader header = takeItems<wire::TraceHeader>(bytes, 1).front();
    if (!headerFits(header, scenario, bytes.size())) return wreckedTrace(scenario);

    Trace trace;
    trace.scenarioText = scenario;
    trace.events = takeItems<Event>(bytes, header.eventCount);
    trace.frames = takeItems<Frame>(bytes, header.frameCount);
    trace.path = takeItems<std::uint32_t>(bytes, header.pathCount);
    trace.reads = takeItems<SquareRead>(bytes, header.readCount);
    trace.stepLog = readStepLog(bytes.substr(0, header.stepLogSize));
    bytes.remove_prefix(header.stepLogSize);
    trace.output = std::string(bytes) + tailOf(header);
    trace.outputIsCut = header.dropped > header.tail.size();
    trace.work = workOf(header);
    trace.ending = static_cast<Ending>(header.ending);
    const auto& text = header.endingText;
    trace.endingText = printableLine({text.data(), strnlen(text.data(), text.size())});
    trace.endingFrame = header.endingFrame;
    trace.ranOutOfTime = header.outOfTime != 0;
    trace.hasUnset = header.hasUnset != 0;
    trace.junkPlaces = static_cast<int>(std::min(header.junkPlaces, 1U << 28U));
    trace.misuse = header.misuse;
    trace.lastJunk = header.lastJunk;
    trace.loopAddresses.assign(header.loopAddresses.begin(),
                               header.loopAddresses.begin() + header.loopCount);
    if (!isConsistent(trace)) return wreckedTrace(scenario);
    return trace;
}

}  // namespace nqlab
