#include "engine/model/undefined_behaviour.hpp"

#include <algorithm>
#include <limits>

#include "engine/base/text.hpp"
#include "engine/model/student_code.hpp"
#include "engine/model/trace_queries.hpp"

namespace nqlab {
namespace {

using Note = MemoryNote::Kind;

// As bytes, these make true and a large number, and then -1. For 2, see nqlabFill().
constexpr std::array junkBytes = {0x01, 0xff, 2};

// The index of the first event at which two runs part, or nothing if they are the same. How far a
// run got before its time ran out is chance, and so shows nothing.
std::optional<std::size_t> firstDifference(const Trace& one, const Trace& other) {
    const auto [inOne, inOther] =
        std::mismatch(one.events.begin(), one.events.end(), other.events.begin(),
                      other.events.end(), isSameEvent);
    const auto index = static_cast<std::size_t>(inOne - one.events.begin());
    const bool oneEnds = inOne == one.events.end();
    const bool otherEnds = inOther == other.events.end();
    if (!oneEnds && !otherEnds) return index;
    const bool isSame =
        oneEnds && otherEnds && one.ending == other.ending && one.output == other.output;
    return isSame || one.ranOutOfTime || other.ranOutOfTime ? std::nullopt : std::optional(index);
}

Place placeOfNote(const Trace& trace, const MemoryNote& note) {
    const std::vector<Place> stack = callStack(trace, note.frame);
    return stack.empty() ? Place{} : stack.front();
}

std::string onLine(const Place& place) {
    return place.line > 0 ? " on line " + std::to_string(place.line) : "";
}

Finding explainMisuse(const Trace& trace) {
    const MemoryNote& note = trace.misuse;
    Finding finding{
        .mistake = BasicMistake::badIndex, .place = placeOfNote(trace, note), .moment = note.event};
    const std::string name = printableLine(note.name.data());
    const std::string who = finding.place.line > 0 ? finding.place.function : "Your code";
    const std::string where = onLine(finding.place);
    if (note.kind == Note::badDelete) {
        finding.mistake = BasicMistake::freedMemory;
        finding.happened =
            who + " frees memory" + where + " that is freed already, or did not come from new.";
        finding.think = "Each new needs exactly one delete. Which new does this one belong to?";
    } else if (note.kind == Note::emptyList) {
        finding.happened =
            who + " uses an element at one end of " + name + where + ", but " + name + " is empty.";
        finding.think =
            "When is there nothing in it yet, or nothing left? What should happen then?";
    } else {
        finding.happened =
            who + " uses " + name + "[" + std::to_string(note.index) + "]" + where + ", but " +
            (note.size > 0
                 ? "the indexes of " + name + " are 0 to " + std::to_string(note.size - 1) + "."
                 : name + " is empty.");
        finding.think =
            "C++ does not check an index, so this may seem to work. What are the smallest and the "
            "largest values that this one can have, on a board of any size?";
    }
    return finding;
}

// What a line frees, in the student's own names: the variable that it deletes, or the pointer or
// reference that it makes.
std::string whatIsFreed(const Trace& trace, const Place& place) {
    const ParsedFile* code = trace.code ? &trace.code().fileOf(place) : nullptr;
    for (std::size_t at = 0; code != nullptr && at < code->tokens.size(); at++) {
        const Variable* variable = code->lineOf(at) == place.line ? code->variableAt(at) : nullptr;
        if (variable == nullptr) continue;
        const std::string name = printableLine(variable->name);
        if (code->at(at - 1) == "delete" || code->at(at - 3) == "delete")
            return name + " is deleted" + onLine(place) + ", but its memory is used after that.";
        if (variable->isIndirect && code->at(at + 1) == "=")
            return name + " refers to memory that is freed as soon as line " +
                   std::to_string(place.line) + " has run, but it is used after that.";
        if (code->at(at + 1) == "." &&
            isOneOf(code->at(at + 2),
                    {"push_back", "emplace_back", "insert", "resize", "assign", "erase", "clear"}))
            return name + " frees some of its memory" + onLine(place) +
                   ", but a reference, a pointer or a loop still uses that memory afterwards.";
    }
    return "Memory that is freed" + onLine(place) +
           " is used after that, through a reference, a pointer or an iterator.";
}

// `culprit` is the run in which the last place to get junk is one that is read.
Finding explainJunk(const Trace& culprit, std::size_t moment) {
    const MemoryNote& note = culprit.lastJunk;
    Finding finding{
        .mistake = BasicMistake::unsetValue, .place = placeOfNote(culprit, note), .moment = moment};
    if (note.kind == Note::freedBlock) {
        finding.mistake = BasicMistake::freedMemory;
        finding.happened = whatIsFreed(culprit, finding.place);
        finding.think =
            "Freed memory may hold anything, so this works only by luck. Who owns the thing "
            "that is used, and how long does it last?";
        return finding;
    }
    finding.happened = note.kind == Note::unsetVariable
                           ? printableLine(note.name.data()) + " is declared" +
                                 onLine(finding.place) +
                                 " with no value, and is read before it gets one."
                           : "The memory that is allocated" + onLine(finding.place) +
                                 " has no values in it yet, and is read before it gets any.";
    finding.happened +=
        " nqlab starts it at 0, but elsewhere it can start as anything, and then this run goes "
        "differently.";
    finding.think =
        "What should it hold at first? Does every path give it a value before it is read?";
    return finding;
}

// A run that withholds freed blocks has other addresses, which code may print or sort by. So the
// runs with junk are compared with one that withholds them too.
std::optional<Finding> bisect(const Trace& trace, Trace culprit, const Replayer& replay, int junk) {
    const Trace control = replay(0, junk);
    if (!firstDifference(control, culprit)) return std::nullopt;
    int harmless = 0;
    int harmful = culprit.junkPlaces;
    // Junk is usually read soon, so the first steps are small.
    for (int step = 1; trace.locate && harmless + 1 < harmful; step *= 4) {
        const int middle = harmless + std::min(step, (harmful - harmless) / 2);
        (firstDifference(control, replay(middle, junk)) ? harmful : harmless) = middle;
        step = std::min(step, harmful);
    }
    culprit = replay(harmful, junk);
    return explainJunk(culprit, firstDifference(trace, culprit).value_or(trace.events.size()));
}

}  // namespace

std::optional<Finding> findUndefinedBehaviour(const Trace& trace, const Replayer& replay) {
    const bool hasMisuse = trace.misuse.kind != Note::none;
    // A run that does not end costs much to repeat, and seldom has freed memory as its cause.
    const bool isEndless =
        trace.ranAway() || trace.ending == Ending::stuck || trace.ending == Ending::outOfMemory;
    for (const int junk : junkBytes) {
        if (!trace.hasUnset && (isEndless || hasMisuse || junk != junkBytes[0])) break;
        Trace spoilt = replay(std::numeric_limits<int>::max(), junk);
        if (!firstDifference(trace, spoilt)) continue;
        if (std::optional<Finding> found = bisect(trace, std::move(spoilt), replay, junk))
            return found;
    }
    return hasMisuse ? std::optional(explainMisuse(trace)) : std::nullopt;
}

}  // namespace nqlab
