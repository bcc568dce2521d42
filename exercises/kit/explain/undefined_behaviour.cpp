// Finds undefined behaviour in a run, and explains it.
//
// An index that is out of range is noted in the trace. Memory that is not set, or is freed, is
// found by playing the run again with junk in all such places: if the run then goes differently,
// the code has read some. Bisection finds which place it was. So a read that changes nothing is no
// bug.
#include <climits>

#include "engine/base/text.hpp"
#include "engine/model/student_code.hpp"
#include "kit/explain/explain.hpp"

namespace kit {
namespace {

using Note = MemoryNote::Kind;

// Memory filled with 0x01 reads as true or a large number, and with 0xff as -1. For 2, see
// nqlabFill().
constexpr std::array junkBytes = {0x01, 0xff, 2};

// The index of the first event at which two runs part, or nothing if they are the same. How far a
// run got before its time ran out is chance, and so shows nothing.
std::optional<EventIndex> firstDifference(const Trace& one, const Trace& other) {
    const auto [inOne, inOther] =
        std::mismatch(one.events.begin(), one.events.end(), other.events.begin(),
                      other.events.end(), isSameEvent);
    const auto index = static_cast<EventIndex>(inOne - one.events.begin());
    const bool oneEnds = inOne == one.events.end();
    const bool otherEnds = inOther == other.events.end();
    if (!oneEnds && !otherEnds) return index;
    const bool isSame =
        oneEnds && otherEnds && one.ending == other.ending && one.output == other.output;
    return isSame || one.ranOutOfTime || other.ranOutOfTime ? std::nullopt : std::optional(index);
}

std::string onLine(const Place& place) {
    return place.line > 0 ? phrase(" on line ", place.line) : "";
}

Finding explainMisuse(const Trace& trace) {
    const MemoryNote& note = trace.misuse;
    const Place place = placeOfFrame(trace, note.frame);
    const std::string name = printableLine(note.name.data());
    const std::string who = place.line > 0 ? place.function : "Your code";
    const std::string where = onLine(place);
    if (note.kind == Note::badDelete) {
        return findingAt(
            trace, note.event, place, Mistake::freedMemory,
            who + " frees memory" + where + " that is freed already, or did not come from new.",
            "Each new needs exactly one delete. Which new does this one belong to?");
    }
    if (note.kind == Note::emptyList) {
        return findingAt(
            trace, note.event, place, Mistake::badIndex,
            who + " uses an element at one end of " + name + where + ", but " + name + " is empty.",
            "When is there nothing in it yet, or nothing left? What should happen then?");
    }
    const std::string range = note.size > 0
                                  ? phrase("the indexes of ", name, " are 0 to ", note.size - 1)
                                  : name + " is empty";
    return findingAt(
        trace, note.event, place, Mistake::badIndex,
        phrase(who, " uses ", name, "[", note.index, "]", where, ", but ", range, "."),
        "C++ does not check an index, so this may seem to work. What are the smallest and the "
        "largest values that this one can have" +
            std::string(trace.scenario.size > 0 ? ", on a board of any size?" : "?"));
}

// What a line frees, in the student's own names: the variable that it deletes, or the pointer or
// reference that it makes.
std::string whatIsFreed(const ParsedFile& code, const Place& place) {
    for (const Cursor at : code.all()) {
        const Variable* variable = at.line() == place.line ? at.variable() : nullptr;
        if (variable == nullptr) continue;
        const std::string name = printableLine(variable->name);
        if (at.follows("delete") || (at - 3).is("delete"))
            return name + " is deleted" + onLine(place) + ", but its memory is used after that.";
        if (variable->isIndirect && at.precedes("="))
            return phrase(name, " refers to memory that is freed as soon as line ", place.line,
                          " has run, but it is used after that.");
        if (at.precedes(".") && (at + 2).is("push_back", "emplace_back", "insert", "resize",
                                            "assign", "erase", "clear"))
            return name + " frees some of its memory" + onLine(place) +
                   ", but a reference, a pointer or a loop still uses that memory afterwards.";
    }
    return "Memory that is freed" + onLine(place) +
           " is used after that, through a reference, a pointer or an iterator.";
}

// `culprit` is a replay of `trace` in which the last place to get junk is one that is read.
Finding explainJunk(const Trace& trace, const Trace& culprit) {
    const MemoryNote& note = culprit.lastJunk;
    const Place place = placeOfFrame(culprit, note.frame);
    const EventIndex moment = firstDifference(trace, culprit).value_or(trace.events.size());
    if (note.kind == Note::freedBlock) {
        return findingAt(
            trace, moment, place, Mistake::freedMemory,
            whatIsFreed(codeOf(culprit).fileOf(place), place),
            "Freed memory may hold anything, so this works only by luck. Who owns the thing "
            "that is used, and how long does it last?");
    }
    const std::string unset = note.kind == Note::unsetVariable
                                  ? printableLine(note.name.data()) + " is declared" +
                                        onLine(place) +
                                        " with no value, and is read before it gets one."
                                  : "The memory that is allocated" + onLine(place) +
                                        " has no values in it yet, and is read before it gets any.";
    return findingAt(
        trace, moment, place, Mistake::unsetValue,
        unset +
            " nqlab starts it at 0, but elsewhere it can start as anything, and then this run goes "
            "differently.",
        "What should it hold at first? Does every path give it a value before it is read?");
}

MaybeFinding tryJunk(const Trace& trace, const Replayer& replay, int junk) {
    const Trace spoilt = replay(INT_MAX, junk);
    if (!firstDifference(trace, spoilt)) return std::nullopt;
    // A run with junk never reuses a freed block. So it has other addresses, which code may print
    // or sort by, and it is compared with a run that differs from it only in the junk.
    const Trace control = replay(0, junk);
    if (!firstDifference(control, spoilt)) return std::nullopt;
    // A test.cpp may do something else each time, junk or no junk.
    if (trace.scenario.action == Action::runTest && firstDifference(control, replay(0, junk)))
        return std::nullopt;
    int harmless = 0;
    int harmful = spoilt.junkPlaces;
    // Junk is usually read soon, so the first steps are small.
    for (int step = 1; trace.locate && harmless + 1 < harmful; step *= 4) {
        const int middle = harmless + std::min(step, (harmful - harmless) / 2);
        (firstDifference(control, replay(middle, junk)) ? harmful : harmless) = middle;
        step = std::min(step, harmful);
    }
    return explainJunk(trace, replay(harmful, junk));
}

}  // namespace

MaybeFinding explainUndefined(const Trace& trace, const Replayer& replay) {
    // A test.cpp may put an object of the class in any state, but a lone function has none.
    const bool isOfLoneFunctions =
        trace.scenario.action == Action::runTest && trace.test.hasMadeObject == 0;
    if (!isOwnRun(trace.scenario) && !isOfLoneFunctions) return std::nullopt;
    const bool hasMisuse = trace.misuse.kind != Note::none;
    // A run that does not end costs much to repeat, and seldom has freed memory as its cause.
    const bool isEndless =
        trace.ranAway() || trace.ending == Ending::stuck || trace.ending == Ending::outOfMemory;
    for (const int junk : junkBytes) {
        if (!trace.hasUnset && (isEndless || hasMisuse || junk != junkBytes[0])) break;
        if (MaybeFinding found = tryJunk(trace, replay, junk)) return found;
    }
    return hasMisuse ? MaybeFinding(explainMisuse(trace)) : std::nullopt;
}

}  // namespace kit
