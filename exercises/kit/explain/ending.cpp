#include "kit/explain/ending.hpp"

#include <algorithm>

#include "kit/model/board.hpp"

namespace kit {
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

std::string foldedCalls(const Trace& trace, const Place& repeated) {
    OpenCalls calls;
    for (const Event& event : trace.events) calls.apply(event);
    const std::vector<int>& rows = calls.rows;
    const bool placeQueenRepeats = rows.size() > 2 * static_cast<std::size_t>(largestBoard);
    if (!placeQueenRepeats && repeated.line == 0) return "a function keeps calling itself";
    std::string chain;
    for (std::size_t i = 0; i < 3; i++) {
        chain += (placeQueenRepeats ? placeQueenText(rows[i]) : repeated.function) + " -> ";
    }
    return chain + "...";
}

std::string whoWasRunning(const Trace& trace, const Place& place) {
    if (place.line > 0) return place.function;
    return unansweredAsk(trace) < trace.events.size() ? "locationIsOK" : "Your code";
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
            return name(Mistake::endlessLoop,
                        who + (trace.ending == Ending::stuck
                                   ? " is stuck in a loop that does not end."
                                   : " is stuck in a loop: it was still going after far more steps "
                                     "than this search needs."),
                        "What must change for the loop to stop? Does every trip round it "
                        "change that?");
        case Ending::tooDeep:
            return name(Mistake::endlessRecursion,
                        "Endless recursion: " + foldedCalls(trace, finding.place),
                        "Each call must get a smaller problem than its caller had, and the "
                        "smallest must return without calling again.");
        case Ending::badMemory:
            return name(Mistake::crash, who + " crashed: it used memory that is not there.",
                        std::string("Could a pointer be null, or an index out of range?") +
                            (uses(trace, "objectAt")
                                 ? " objectAt gives nullptr for an empty square, and off the board."
                                 : ""));
        case Ending::badArithmetic:
            return name(Mistake::crash, who + " crashed: it divided a whole number by zero.",
                        "When is the number after the / or % zero?");
        case Ending::aborted:
            return name(Mistake::crash, who + " stopped the program with an error" + said,
                        "What did the code take for granted here that is not always so?");
        case Ending::exception:
            return name(Mistake::crash, who + " threw an exception that nothing caught" + said,
                        "Which values reach this line, and which of them can it not handle?");
        case Ending::exited:
            return name(Mistake::earlyExit, who + " ended the whole program instead of returning.",
                        "The caller is waiting for an answer. How can a function hand one back?");
        case Ending::outOfMemory:
            return name(Mistake::outOfMemory, who + " kept asking for memory until none was left.",
                        "What keeps growing, and what should have stopped it?");
        case Ending::missingReturn:
            return name(Mistake::missingReturn,
                        who + " reached its closing brace without returning a value.",
                        "Follow the path on which none of your returns is reached. What is the "
                        "answer then?");
        case Ending::returned:
        case Ending::count:
            return;
    }
}

}  // namespace

MaybeFinding explainEnding(const Trace& trace) {
    if (trace.ending == Ending::returned) return std::nullopt;
    const std::vector<Place> stack = callStack(trace, trace.endingFrame);
    Finding finding{.place = stack.empty() ? Place{} : stack.front(),
                    .moment = trace.events.size()};
    // addQueen is given, and only passes on the square that the board refused.
    if (trace.ending == Ending::exception && stack.size() > 1 && stack[0].function == "addQueen")
        finding.place = stack[1];
    if (trace.ending == Ending::tooDeep) finding.place = repeatedCall(stack);
    if (trace.ending == Ending::stuck || trace.ending == Ending::tooManySteps) {
        finding.place = loopLine(trace, finding.place);
    }
    nameTheEnding(trace, whoWasRunning(trace, finding.place), finding);

    Picture picture{.size = trace.scenario.size, .pieces = finalBoard(trace).queens()};
    const std::size_t ask = unansweredAsk(trace);
    const bool cutShort = trace.ending == Ending::tooManySteps || trace.ending == Ending::tooDeep;
    if (ask < trace.events.size() && !cutShort) {
        picture.marked = trace.events[ask].square;
        picture.caption = "asked about " + toText(*picture.marked);
    }
    finding.picture = picture;
    return finding;
}

Finding atTheEnd(const Trace& trace, const char* mistake, std::string happened, std::string think,
                 const char* function) {
    return {.mistake = mistake,
            .happened = std::move(happened),
            .picture = {.size = trace.scenario.size, .pieces = finalBoard(trace).queens()},
            .think = std::move(think),
            .place = placeOfFunction(trace, function),
            .moment = trace.events.size()};
}

}  // namespace kit
