// Explains a run that did not return: a crash, an endless loop or recursion, an exit.
#include "engine/model/student_code.hpp"
#include "kit/explain/explain.hpp"

namespace kit {
namespace {

// The line that was running. For an endless recursion it is the innermost call that is on the stack
// again and again, and for an endless loop that loop's first line.
Place placeOfEnding(const Trace& trace) {
    const std::vector<Place> stack = callStack(trace, trace.endingFrame);
    // addQueen is given code. If the board refuses its square, the fault is its caller's.
    if (trace.ending == Ending::exception && stack.size() > 1 && stack[0].function == "addQueen")
        return stack[1];
    if (trace.ending == Ending::tooDeep) {
        for (const Place& place : stack) {
            if (std::count_if(stack.begin(), stack.end(), std::bind_front(isSameLine, place)) > 3)
                return place;
        }
    }
    Place loop;
    if (trace.locate && (trace.ending == Ending::stuck || trace.ending == Ending::tooManySteps)) {
        for (const std::uint32_t address : trace.loopAddresses) {
            const Place place = trace.locate(address);
            if (place.line > 0 && (loop.line == 0 || place.line < loop.line)) loop = place;
        }
    }
    return loop.line > 0 || stack.empty() ? loop : stack.front();
}

// "f(0) -> f(0) -> f(0) -> ..."
std::string callChain(const Trace& trace, const Place& repeated) {
    OpenCalls calls;
    for (const Event& event : trace.events) calls.apply(event);
    const bool searchRepeats = calls.rows.size() > std::size_t{2} * largestBoard;
    if (!searchRepeats && repeated.line == 0) return "a function keeps calling itself";
    std::string chain;
    for (std::size_t i = 0; i < 3; i++)
        chain += (searchRepeats ? placeQueenText(calls.rows[i]) : repeated.function) + " -> ";
    return chain + "...";
}

struct EndingWords {
    const char* mistake;
    std::string happened;
    std::string think;
};

// `who` is the function that was running, at `place`.
EndingWords wordsForEnding(const Trace& trace, const std::string& who, const Place& place) {
    const std::string said = trace.endingText.empty() ? "." : ": " + trace.endingText;
    switch (trace.ending) {
        case Ending::tooDeep:
            return {Mistake::endlessRecursion, "Endless recursion: " + callChain(trace, place),
                    "Each call must get a smaller problem than its caller had, and the smallest "
                    "must return without calling again."};
        case Ending::badMemory:
            return {Mistake::crash, who + " crashed: it used memory that is not there.",
                    phrase("Could a pointer be null, or an index out of range?",
                           mentions(trace, place.function, {"objectAt"})
                               ? " objectAt gives nullptr for an empty square, and off the board."
                               : "")};
        case Ending::badArithmetic:
            return {Mistake::crash, who + " crashed: it divided a whole number by zero.",
                    "When is the number after the / or % zero?"};
        case Ending::aborted:
            return {Mistake::crash, who + " stopped the program with an error" + said,
                    "What did the code take for granted here that is not always so?"};
        case Ending::exception:
            return {Mistake::crash, who + " threw an exception that nothing caught" + said,
                    "Which values reach this line, and which of them can it not handle?"};
        case Ending::exited:
            return {Mistake::earlyExit, who + " ended the whole program instead of returning.",
                    "The caller is waiting for an answer. How can a function hand one back?"};
        case Ending::outOfMemory:
            return {Mistake::outOfMemory, who + " kept asking for memory until none was left.",
                    "What keeps growing, and what should have stopped it?"};
        case Ending::missingReturn:
            return {Mistake::missingReturn,
                    who + " reached its closing brace without returning a value.",
                    "Follow the path on which none of your returns is reached. What is the answer "
                    "then?"};
        default:  // stuck, or tooManySteps
            return {
                Mistake::endlessLoop,
                who + (trace.ending == Ending::stuck ? " is stuck in a loop that does not end."
                                                     : " was stopped: it was still going after far "
                                                       "more steps than this search needs."),
                "What must change for the loop to stop? Does every trip round it change that?"};
    }
}

}  // namespace

MaybeFinding explainEnding(const Trace& trace) {
    if (trace.returned()) return std::nullopt;
    const Place place = placeOfEnding(trace);
    const std::optional<Square> asked = unansweredAsk(trace);
    const char* const suspect = asked ? "locationIsOK" : "Your code";
    const auto [mistake, happened, think] =
        wordsForEnding(trace, place.line > 0 ? place.function : suspect, place);
    Finding finding = findingAt(trace, trace.events.size(), place, mistake, happened, think);
    if (!asked || trace.ranAway()) return finding;
    finding.picture.marked = asked;
    finding.picture.caption = "asked about " + toText(*asked);
    const Script script = trace.scenario.script;
    if (script != Script::own && script != Script::steered && !onBoard(*asked, trace.scenario.size))
        finding.happened +=
            " The search had asked your own locationIsOK about a square off the board.";
    return finding;
}

}  // namespace kit
