#include "kit/explain/ending.hpp"

#include "engine/model/ending.hpp"
#include "kit/model/board.hpp"

namespace kit {

MaybeFinding explainEnding(const Trace& trace) {
    if (trace.ending == Ending::returned) return std::nullopt;
    std::vector<Place> stack = callStack(trace, trace.endingFrame);
    // addQueen is given code. If the board refuses its square, the fault is its caller's.
    if (trace.ending == Ending::exception && stack.size() > 1 && stack[0].function == "addQueen")
        stack.erase(stack.begin());
    Finding finding = nqlab::explainAbruptEnding(trace, stack);
    if (trace.ending == Ending::badMemory && uses(trace, "objectAt"))
        finding.think += " objectAt gives nullptr for an empty square, and off the board.";

    Picture picture{.size = trace.scenario.size, .pieces = finalBoard(trace).queens()};
    const std::size_t ask = unansweredAsk(trace);
    const bool cutShort = trace.ending == Ending::tooManySteps || trace.ending == Ending::tooDeep;
    if (ask < trace.events.size() && !cutShort) {
        picture.marked = trace.events[ask].square;
        picture.caption = "asked about " + toText(*picture.marked);
        const Script script = trace.scenario.script;
        if (script != Script::own && script != Script::steered &&
            !onBoard(*picture.marked, picture.size))
            finding.happened +=
                " The search had asked your own locationIsOK about a square off the board.";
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
