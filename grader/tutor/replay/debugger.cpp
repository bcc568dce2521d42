#include "tutor/replay/debugger.hpp"

#include "engine/compile/policy.hpp"
#include "tutor/replay/logging_copy.hpp"

namespace nqlab {
namespace {

constexpr std::size_t eventsBeforeMistake = 200;

// Did the copy do what the original did? A run that was stopped need only be the start of the
// other, since a copy needs more stack and ends when its log is full.
bool agrees(const Trace& copy, const Trace& original) {
    const std::size_t common = eventsInCommon(copy, original);
    const bool copyEnds = common == copy.events.size();
    const bool originalEnds = common == original.events.size();
    return (copyEnds && copy.ranAway()) || (originalEnds && original.ranAway()) ||
           (copyEnds && originalEnds && copy.ending == original.ending);
}

}  // namespace

Debugger::Debugger(const Lab& lab, const Host& host, Submission submission)
    : lab(lab), host(host), original(std::move(submission)) {
    if (!original.header) original.header = host.givenHeader();
}

std::unique_ptr<Build> Debugger::build(const Submission& copy) const try {
    return buildSubmission(host, copy, addedFunctions(lab, original));
} catch (const Refusal&) {
    return nullptr;  // the student did not write this copy, so its errors mean nothing to them
}

void Debugger::addValues(Run& run) {
    if (!loggingBuild) loggingBuild = build(loggingCopy(original));
    const Build* const logging = loggingBuild->get();
    if (logging == nullptr) {
        return run.addNotice(
            "Values cannot be shown: nqlab could not follow this code line by line.");
    }
    // A log that is full ends in the middle of the run. If that is before the mistake, a second
    // one starts near it.
    const std::size_t needed = run.finding ? std::min(run.finding->moment, run.end) : 0;
    std::vector<LogEntry> log;
    std::size_t from = run.begin;
    for (int tries = 0; tries < 2; tries++) {
        const Trace copy = logging->play(run.trace.scenarioText, {.focus = static_cast<int>(from)});
        if (!agrees(copy, run.trace) || (tries == 0 && copy.stepLog.empty() && run.hasBoard())) {
            return run.addNotice(
                "Values cannot be shown: when nqlab ran this code again to read them, it did "
                "something else.");
        }
        log.insert(log.end(), copy.stepLog.begin(), copy.stepLog.end());
        if (copy.ending != Ending::tooManySteps) break;
        log.push_back({EntryKind::gap});
        if (tries == 0 && copy.events.size() < run.end)
            run.addNotice("This run is so long that values are kept for only a part of it.");
        if (copy.events.size() >= needed) break;
        from = std::max(copy.events.size(), needed - std::min(needed, eventsBeforeMistake));
    }
    run.trace.stepLog = std::move(log);
}

}  // namespace nqlab
