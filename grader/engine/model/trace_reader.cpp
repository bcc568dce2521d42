#include "engine/model/trace_reader.hpp"

#include <charconv>
#include <cstring>

#include "engine/base/text.hpp"
#include "engine/model/wire.hpp"

namespace nqlab {
namespace {

// Moves `count` items from the front of the bytes. False if that is over the limit, or they are not
// all there.
template <class Items>
bool take(std::string_view& bytes, Items& items, std::size_t count, std::size_t limit) {
    const std::size_t size = count * sizeof(items[0]);
    if (count > limit || size > bytes.size()) return false;
    items.resize(count);
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(items.data()), size));
    return true;
}

// Does every index point into its list, and does every change to the board lie on the board?
bool isConsistent(const Trace& trace) {
    std::int32_t frames = 0;  // that have been checked: a parent must come before its children
    const auto isFrame = [&](std::int32_t frame) { return frame >= noFrame && frame < frames; };
    for (const Frame& frame : trace.frames) {
        if (!isFrame(frame.parent)) return false;
        frames++;
    }
    for (const SquareRead& read : trace.reads) {
        if (!isFrame(read.frame)) return false;
    }
    for (const MemoryNote& note : {trace.misuse, trace.lastJunk}) {
        if (!isFrame(note.frame) || note.name.back() != 0) return false;
    }
    if (trace.test.function.back() != 0 || trace.test.title.back() != 0) return false;
    std::uint32_t printed = 0;
    for (const Event& event : trace.events) {
        const bool changesBoard = event.kind == EventKind::add || event.kind == EventKind::remove ||
                                  event.kind == EventKind::paint;
        if (event.kind > EventKind::result || !isFrame(event.frame) || event.printed < printed ||
            (changesBoard && !onBoard(event.square, trace.scenario.size))) {
            return false;
        }
        printed = event.printed;
    }
    return printed <= trace.output.size() && isFrame(trace.endingFrame);
}

// Does every entry make sense where it stands?
bool isWellFormed(const std::vector<LogEntry>& log) {
    using enum EntryKind;
    std::vector<int> firstVariables;  // of each open call
    int variables = 0;
    int lastEvent = -1;
    for (const LogEntry& entry : log) {
        if (entry.kind == call) {
            firstVariables.push_back(variables);
        } else if (entry.kind == event) {
            if (entry.number <= lastEvent) return false;
            lastEvent = entry.number;
        } else if (entry.kind == gap) {
            firstVariables.clear();
            variables = 0;
        } else if (entry.kind != read && entry.kind != print) {
            if (firstVariables.empty() || entry.kind == drop) return false;
            if (entry.kind == value && entry.number >= variables) return false;
            if (entry.kind == declare) variables++;
            if (entry.kind == forget && --variables < firstVariables.back()) return false;
            if (entry.kind == leave && variables != firstVariables.back()) return false;
            if (entry.kind == leave) firstVariables.pop_back();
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

// What was kept of the output that did not fit.
std::string tailOf(const wire::TraceHeader& header) {
    const std::string ring(header.tail.data(), header.tail.size());
    if (header.dropped <= ring.size()) return ring.substr(0, header.dropped);
    const std::size_t oldest = header.dropped % ring.size();
    return "\n[output cut here]\n" + ring.substr(oldest) + ring.substr(0, oldest);
}

// Starting a process, and reading an event, are worth some blocks too. A run that ran out of time
// has a fixed price, since how far it got is chance. So has one that filled the memory, which takes
// long but few blocks.
std::int64_t workOf(const Trace& trace, std::int64_t kiloblocks) {
    if (trace.ranOutOfTime) return 80'000'000;
    if (trace.ending == Ending::outOfMemory) return 15'000'000;
    // Code that is only slow, such as code that prints a lot, must not lose its credit for a slip.
    const int discount = trace.returned() ? 16 : 1;
    return kiloblocks * 1000 / discount + 500'000 + 200 * std::ssize(trace.events);
}

void forgetWords(Trace& trace) {
    trace.output.clear();
    for (Event& event : trace.events) event.printed = 0;
    if (trace.ending == Ending::exception || trace.ending == Ending::aborted)
        trace.endingText.clear();
}

// False if the bytes are damaged.
bool readInto(Trace& trace, std::string_view bytes) {
    std::vector<wire::TraceHeader> first;
    if (!take(bytes, first, 1, 1)) return false;
    const wire::TraceHeader& header = first.front();
    std::string log;
    const bool fits =
        take(bytes, trace.events, header.eventCount, limitsOf(trace.scenarioText).events) &&
        take(bytes, trace.frames, header.frameCount, wire::maxFrames) &&
        take(bytes, trace.path, header.pathCount, wire::maxPath) &&
        take(bytes, trace.reads, header.readCount, wire::maxReads) &&
        take(bytes, log, header.stepLogSize, wire::maxStepLog) &&
        take(bytes, trace.output, header.outputSize, wire::maxOutput) && bytes.empty() &&
        header.loopCount <= header.loopAddresses.size() &&
        header.ending < static_cast<std::uint32_t>(Ending::count);
    if (!fits) return false;

    trace.stepLog = readStepLog(log);
    trace.output += tailOf(header);
    trace.outputIsCut = header.dropped > header.tail.size();
    trace.ending = static_cast<Ending>(header.ending);
    const auto& text = header.endingText;
    const std::string_view said(text.data(), strnlen(text.data(), text.size()));
    trace.endingText = trace.ending == Ending::failedCheck ? printable(trim(said))
                                                           : printableLine(said.substr(0, 200));
    trace.test = header.test;
    trace.endingFrame = header.test.isTestsTurn != 0 ? noFrame : header.endingFrame;
    trace.ranOutOfTime = header.outOfTime != 0;
    trace.work = workOf(trace, header.kiloblocks);
    trace.hasUnset = header.hasUnset != 0;
    trace.junkPlaces = static_cast<int>(std::min(header.junkPlaces, 1U << 28U));
    trace.misuse = header.misuse;
    trace.lastJunk = header.lastJunk;
    trace.loopAddresses.assign(header.loopAddresses.begin(),
                               header.loopAddresses.begin() + header.loopCount);
    return isConsistent(trace);
}

}  // namespace

Trace readTrace(const std::string& scenario, std::string_view bytes) {
    if (Trace trace(scenario); readInto(trace, bytes)) {
        // The student's code could print what a hidden test has given it, or throw it.
        if (trace.scenario.test.isHidden()) forgetWords(trace);
        return trace;
    }
    Trace wrecked(scenario);
    wrecked.ending = Ending::badMemory;
    return wrecked;
}

}  // namespace nqlab
