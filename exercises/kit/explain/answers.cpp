// Explains a wrong answer from the student's locationIsOK.
#include "engine/base/text.hpp"
#include "engine/model/student_code.hpp"
#include "kit/explain/explain.hpp"

namespace kit {
namespace {

// The two functions below lead to the words "in this run". So they go through every answer that a
// replay shows, and not only through those that answersIn() lists.
bool isOwnAnswer(const Event& event) {
    return event.kind == EventKind::answer && event.scripted == 0;
}

// Did it answer as the skeleton does?
bool acceptsWithoutLooking(const Trace& trace) {
    return !anyOf(trace.events, [](const Event& event) {
        return isOwnAnswer(event) && event.value == 0;
    }) && !anyOf(answersIn(trace), std::mem_fn(&Answer::looked));
}

// Did it answer as a solution of exercise 4 does?
bool refusesOnlyTakenColumns(const Trace& trace) {
    Board board;
    for (const Event& event : trace.events) {
        board.apply(event);
        if (!isOwnAnswer(event) || !onBoard(event.square, trace.scenario.size)) continue;
        const bool isTaken =
            linesTo(event.square, board.queens(), trace.scenario.walls).has(Line::column);
        if ((event.value == 0) != isTaken) return false;
    }
    return true;
}

// A wrong try at a step can give the very answers of the step before, so these two ask the code.
bool hasCodeForColumns(const Trace& trace) {
    return mentions(trace, "locationIsOK", {"isEmpty", "objectAt", "allObjects", "for", "while"});
}

// Does it walk by rows and columns at once, or work with two distances? A check of the column needs
// one sum or difference at most, apart from adding or taking 1.
bool hasCodeForDiagonals(const Trace& trace) {
    const std::vector<std::string> tokens = codeOf(trace).tokensOf("locationIsOK");
    const auto isAt = [&](std::size_t i, std::initializer_list<std::string_view> words) {
        return i < tokens.size() && isOneOf(tokens[i], words);
    };
    int sums = 0;
    for (std::size_t i = 0; i < tokens.size(); i++) {
        if (isAt(i, {"+", "-", "/"}) && !isAt(i + 1, {"1"})) sums++;
        const bool stepsTwo = isAt(i, {"++", "--"}) && isAt(i + 3, {"++", "--"}) &&
                              (isAt(i + 1, {",", ";"}) || isAt(i + 2, {",", ";"}));
        if (stepsTwo) return true;
    }
    return sums > 1;
}

Finding safeSquareRefused(const Trace& trace, const Answer& wrong) {
    const bool queenIsDown = boardBefore(trace, wrong.event).has(wrong.square);
    Finding finding = findingAt(
        trace, wrong.event, placeOfFunction(trace, "locationIsOK"), Mistake::safeSquareRefused,
        phrase("locationIsOK refused ", wrong.square, ", but no ", queenIsDown ? "other " : "",
               "queen attacks it."),
        "Which of your checks says no here, and what does it take for an attacker?", wrong.square);
    finding.picture.caption = "safe, but refused";
    if (queenIsDown) {
        finding.think = phrase("Your search put the queen on ", wrong.square,
                               " before it asked. Can she be taken for her own attacker?");
    } else if ((wrong.looked & looked::offTheBoard) != 0 && codeOf(trace).uses("isEmpty")) {
        finding.think =
            "It looked at a square off the board. What does isEmpty say of one of those?";
    }
    if (queenIsDown && wrong.square.row == 0) {
        finding.place = placeOfEvent(trace, wrong.event);
        finding.placeReason = "It asks when she is on the board already.";
    }
    return finding;
}

Finding attackMissed(const Trace& trace, const Answer& wrong, Line line) {
    const Board board = boardBefore(trace, wrong.event);
    Square attacker;
    for (const Square queen : board.queens()) {
        if (linesTo(wrong.square, {queen}, trace.scenario.walls).has(line)) attacker = queen;
    }
    const int distance = wrong.square.row - attacker.row;
    const std::string diagonal =
        phrase("the diagonal that runs up and to the ", line == Line::upLeft ? "left" : "right");
    Finding finding = findingAt(
        trace, wrong.event, placeOfFunction(trace, "locationIsOK"),
        line == Line::column ? Mistake::missedColumn : Mistake::missedDiagonal,
        phrase("locationIsOK accepted ", wrong.square, ", but the queen at ", attacker,
               " attacks it along ", line == Line::column ? "their column" : diagonal, "."),
        phrase("That queen is ", distance == 1 ? "one row" : phrase(distance, " rows"),
               " up. Does your code ever look at her square, and what does it conclude?"),
        wrong.square);
    finding.picture.attacker = attacker;
    finding.picture.caption = "attacked, but accepted";
    return finding;
}

// The line of the attack that a finding says was missed, or none.
Line missedLine(const Picture& picture) {
    return picture.marked && picture.attacker ? lineThrough(*picture.attacker, *picture.marked)
                                              : Line::none;
}

// The first right refusal of a square that is attacked along this line, and no other.
std::optional<EventIndex> refusalAlong(Line line, const Trace& trace) {
    for (const Answer& answer : answersIn(trace)) {
        if (isRight(answer) && answer.attacks.isOnly(line))
            return findEvent(trace, EventKind::answer, answer.event);
    }
    return std::nullopt;
}

}  // namespace

Finding explainAnswer(const Trace& trace, const Answer& wrong, Line preferred) {
    Line line = Line::none;
    for (const Line candidate : {Line::upRight, Line::upLeft, Line::column, preferred}) {
        if (wrong.attacks.has(candidate)) line = candidate;
    }
    Finding finding =
        line == Line::none ? safeSquareRefused(trace, wrong) : attackMissed(trace, wrong, line);
    finding.moment = findEvent(trace, EventKind::answer, wrong.event);
    if (acceptsWithoutLooking(trace)) {
        if (!hasCodeForColumns(trace)) finding.mistake = Mistake::notStarted;
        finding.happened += " In this run it accepts every square.";
    } else if (refusesOnlyTakenColumns(trace)) {
        if (!walksADiagonal(trace) && !hasCodeForDiagonals(trace))
            finding.mistake = Mistake::notStarted;
        finding.happened += " In this run it refuses no square for a diagonal.";
    }
    return finding;
}

MaybeFinding firstWrongAnswer(const Trace& trace) {
    for (const Answer& answer : answersIn(trace)) {
        if (answer.answered && !isRight(answer)) return explainAnswer(trace, answer);
    }
    return std::nullopt;
}

void addSquaresRead(Finding& finding, const Trace& trace) {
    Picture& picture = finding.picture;
    if (!picture.marked) return;
    if (missedLine(picture) == Line::upLeft) finding.keywords = {"left", "west"};
    if (missedLine(picture) == Line::upRight) finding.keywords = {"right", "east"};
    for (const SquareRead& read : trace.reads) {
        if (read.square == picture.attacker)
            finding.think = "Your code did look at her square. What did it conclude from that?";
        if (!among(picture.looked, read.square)) picture.looked.push_back(read.square);
    }
    if (finding.mistake != Mistake::safeSquareRefused || !codeOf(trace).uses("isEmpty")) return;
    for (const SquareRead& read : trace.reads) {
        const Place place = placeOfFrame(trace, read.frame);
        if (onBoard(read.square, trace.scenario.size) || place.line == 0) continue;
        finding.place = place;
        finding.placeReason = "It looks off the board.";
        return;
    }
}

std::optional<RightRefusals> rightRefusals(const Finding& finding, const Trace& trace) {
    const Line missed = missedLine(finding.picture);
    if (missed == Line::none) return std::nullopt;
    RightRefusals refusals;
    for (const Line line : {Line::column, Line::upLeft, Line::upRight}) {
        const std::optional<EventIndex> refusal = refusalAlong(line, trace);
        if (line == missed) {
            refusals.sameReason = refusal;
        } else if (line != Line::column && missed != Line::column) {
            refusals.similarReason = refusal;
        } else if (refusal) {
            refusals.otherReasons.push_back(*refusal);
        }
    }
    return refusals;
}

}  // namespace kit
