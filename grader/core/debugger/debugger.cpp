#include "core/debugger/debugger.hpp"

#include <algorithm>

#include "core/compile/policy.hpp"
#include "core/debugger/logging_copy.hpp"

namespace nqlab {
namespace {

// If a log is full before the mistake, the next try starts this many events before that.
constexpr std::size_t eventsBeforeMistake = 200;

bool isSameEvent(const Event& one, const Event& other) {
    return one.kind == other.kind && one.square == other.square && one.value == other.value;
}

bool ranAway(const Trace& trace) {
    return trace.ending == Ending::tooManySteps || trace.ending == Ending::tooDeep;
}

// A copy needs more stack, and ends when its log is full, so it may be stopped sooner.
bool agrees(const Trace& copy, const Trace& original) {
    const auto [inCopy, inOriginal] =
        std::mismatch(copy.events.begin(), copy.events.end(), original.events.begin(),
                      original.events.end(), isSameEvent);
    const bool copyEnds = inCopy == copy.events.end();
    const bool originalEnds = inOriginal == original.events.end();
    return (copyEnds && ranAway(copy)) || (originalEnds && ranAway(original)) ||
           (copyEnds && originalEnds && copy.ending == original.ending);
}

// The log was written in the student's process. Does every entry make sense where it stands?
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

}  // namespace

Debugger::Debugger(const Lab& lab, const Host& host, Submission submission)
    : lab(lab), host(host), original(std::move(submission)) {
    if (!original.header) original.header = host.givenHeader();
}

std::unique_ptr<Build> Debugger::build(const Submission& copy) const try {
    return buildSubmission(host, copy, declaredCalls(lab, original));
} catch (const Refusal&) {
    return nullptr;
}

const Build* Debugger::loggingBuild() {
    if (!built) {
        const std::optional<Submission> copy = loggingCopy(original);
        built = copy ? build(*copy) : nullptr;
    }
    return built->get();
}

void Debugger::addValues(Run& run) {
    const Build* const logging = loggingBuild();
    if (logging == nullptr) {
        return run.addNotice(
            "Values cannot be shown: nqlab could not follow this code line by line.");
    }
    const auto playFrom = [&](std::size_t event) {
        return logging->play(run.trace.scenarioText, {.focus = static_cast<int>(event)});
    };
    Trace copy = playFrom(run.begin);
    const std::size_t needed = run.finding ? std::min(run.finding->moment, run.end) : 0;
    const bool isPartial = copy.events.size() < run.end;
    if (copy.events.size() < needed && needed > run.begin + eventsBeforeMistake)
        copy = playFrom(needed - eventsBeforeMistake);
    if (!agrees(copy, run.trace) || !isWellFormed(copy.stepLog)) {
        return run.addNotice(
            "Values cannot be shown: when nqlab ran this code again to read them, it did something "
            "else.");
    }
    run.trace.stepLog = std::move(copy.stepLog);
    // A log that is full ends in the middle of the run.
    if (copy.ending == Ending::tooManySteps) run.trace.stepLog.push_back({EntryKind::gap});
    if (isPartial) run.addNotice("This run is so long that values are kept for only a part of it.");
}

}  // namespace nqlab
