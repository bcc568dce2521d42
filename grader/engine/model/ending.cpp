#include "engine/model/ending.hpp"

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/model/trace_queries.hpp"

namespace nqlab {
namespace {

// The first line of the loop that was still going round.
Place loopLine(const Trace& trace, const Place& fallback) {
    Place first;
    for (const std::uint32_t address : trace.loopAddresses) {
        const Place place = trace.locate ? trace.locate(address) : Place{};
        if (place.line > 0 && (first.line == 0 || place.line < first.line)) first = place;
    }
    return first.line > 0 ? first : fallback;
}

// The innermost call that is on the stack again and again.
Place repeatedCall(const std::vector<Place>& stack) {
    for (const Place& place : stack) {
        const auto same = [&](const Place& other) {
            return other.line == place.line && other.file == place.file;
        };
        if (std::count_if(stack.begin(), stack.end(), same) > 3) return place;
    }
    return stack.empty() ? Place{} : stack.front();
}

// "f(0) -> f(0) -> f(0) -> ..."
std::string callChain(const Trace& trace, const Place& repeated) {
    OpenCalls calls;
    for (const Event& event : trace.events) calls.apply(event);
    const bool searchRepeats = std::ssize(calls.rows) > 2 * std::ptrdiff_t{largestBoard};
    if (!searchRepeats && repeated.line == 0) return "a function keeps calling itself";
    const std::string search = "placeQueen";
    std::string chain;
    for (std::size_t i = 0; i < 3; i++) {
        chain +=
            searchRepeats ? search + "(" + std::to_string(calls.rows[i]) + ")" : repeated.function;
        chain += " -> ";
    }
    return chain + "...";
}

std::string whoWasRunning(const Trace& trace, const Place& place) {
    if (place.line > 0) return place.function;
    const bool wasAnswering = unansweredAsk(trace) < trace.events.size();
    return wasAnswering ? "locationIsOK" : "Your code";
}

// Fills in the mistake and its words. `who` is the function that was running.
void nameTheEnding(const Trace& trace, const std::string& who, Finding& finding) {
    const auto name = [&finding](const char* mistake, std::string happened, std::string think) {
        finding.mistake = mistake;
        finding.happened = std::move(happened);
        finding.think = std::move(think);
    };
    const std::string said = trace.endingText.empty() ? "." : ": " + trace.endingText;
    switch (trace.ending) {
        case Ending::stuck:
        case Ending::tooManySteps:
            return name(BasicMistake::endlessLoop,
                        who + (trace.ending == Ending::stuck
                                   ? " is stuck in a loop that does not end."
                                   : " was stopped: it was still going after far more steps than "
                                     "this search needs."),
                        "What must change for the loop to stop? Does every trip round it "
                        "change that?");
        case Ending::tooDeep:
            return name(BasicMistake::endlessRecursion,
                        "Endless recursion: " + callChain(trace, finding.place),
                        "Each call must get a smaller problem than its caller had, and the "
                        "smallest must return without calling again.");
        case Ending::badMemory:
            return name(BasicMistake::crash, who + " crashed: it used memory that is not there.",
                        "Could a pointer be null, or an index out of range?");
        case Ending::badArithmetic:
            return name(BasicMistake::crash, who + " crashed: it divided a whole number by zero.",
                        "When is the number after the / or % zero?");
        case Ending::aborted:
            return name(BasicMistake::crash, who + " stopped the program with an error" + said,
                        "What did the code take for granted here that is not always so?");
        case Ending::exception:
            return name(BasicMistake::crash, who + " threw an exception that nothing caught" + said,
                        "Which values reach this line, and which of them can it not handle?");
        case Ending::exited:
            return name(BasicMistake::earlyExit,
                        who + " ended the whole program instead of returning.",
                        "The caller is waiting for an answer. How can a function hand one back?");
        case Ending::outOfMemory:
            return name(BasicMistake::outOfMemory,
                        who + " kept asking for memory until none was left.",
                        "What keeps growing, and what should have stopped it?");
        case Ending::missingReturn:
            return name(BasicMistake::missingReturn,
                        who + " reached its closing brace without returning a value.",
                        "Follow the path on which none of your returns is reached. What is the "
                        "answer then?");
        case Ending::returned:
        case Ending::count:
            return;
    }
}

}  // namespace

Finding explainAbruptEnding(const Trace& trace, const std::vector<Place>& stack) {
    Finding finding{.place = stack.empty() ? Place{} : stack.front(),
                    .moment = trace.events.size()};
    if (trace.ending == Ending::tooDeep) finding.place = repeatedCall(stack);
    if (trace.ending == Ending::stuck || trace.ending == Ending::tooManySteps) {
        finding.place = loopLine(trace, finding.place);
    }
    nameTheEnding(trace, whoWasRunning(trace, finding.place), finding);
    return finding;
}

bool isCaughtInTheAct(const Finding& finding) {
    using Mistake = BasicMistake;
    return !finding.place.isWholeFunction &&
           isOneOf(finding.mistake,
                   {Mistake::crash, Mistake::endlessLoop, Mistake::endlessRecursion,
                    Mistake::missingReturn, Mistake::earlyExit, Mistake::outOfMemory,
                    Mistake::unsetValue, Mistake::badIndex, Mistake::freedMemory});
}

}  // namespace nqlab
