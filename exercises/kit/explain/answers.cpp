#include "kit/explain/answers.hpp"

#include <algorithm>
#include <utility>

#include "kit/explain/attempts.hpp"
#include "kit/model/board.hpp"

namespace kit {
namespace {

// These two go through every answer of the run, as a replay does, and not only those that are
// judged.
bool refusesNothing(const Trace& trace) {
    return std::none_of(trace.events.begin(), trace.events.end(), [](const Event& event) {
        return event.kind == EventKind::answer && event.scripted == 0 && event.value == 0;
    });
}

// After exercise 4, columns are all that counts.
bool refusesOnlyTakenColumns(const Trace& trace) {
    Board board;
    for (const Event& event : trace.events) {
        board.apply(event);
        if (event.kind != EventKind::answer || event.scripted != 0 ||
            !onBoard(event.square, trace.scenario.size))
            continue;
        const bool isTaken =
            linesTo(event.square, board.queens(), trace.scenario.walls).has(Line::column);
        if ((event.value == 0) != isTaken) return false;
    }
    return true;
}

std::string lineText(Line line) {
    if (line == Line::column) return "their column";
    return std::string("the diagonal that runs up and to the ") +
           (line == Line::upLeft ? "left" : "right");
}

// The first right refusal of a square that is attacked along this line, and no other.
std::optional<std::size_t> refusalAlong(Line line, const Trace& trace,
                                        const std::vector<Answer>& answers) {
    for (const Answer& answer : answers) {
        const auto isOnly = [&](Line each) { return answer.attacks.has(each) == (each == line); };
        if (isRight(answer) && isOnly(Line::column) && isOnly(Line::upLeft) &&
            isOnly(Line::upRight))
            return findEvent(trace, EventKind::answer, answer.event);
    }
    return std::nullopt;
}

Finding safeSquareRefused(Picture picture, bool queenIsDown, bool trustsIsEmpty) {
    const std::string square = toText(*picture.marked);
    picture.caption = "safe, but refused";
    return {
        .mistake = Mistake::safeSquareRefused,
        .happened = "locationIsOK refused " + square + ", but no " + (queenIsDown ? "other " : "") +
                    "queen attacks it.",
        .picture = picture,
        .think = queenIsDown ? "Your search put the queen on " + square +
                                   " before it asked. Can she be taken for her own attacker?"
                 : trustsIsEmpty
                     ? "It looked at a square off the board. What does isEmpty say of one of those?"
                     : "Which of your checks says no here, and what does it take for an attacker?"};
}

Finding attackMissed(Picture picture, Line line) {
    const Square square = *picture.marked;
    for (const Square queen : picture.pieces) {
        if (linesTo(square, {queen}, picture.blocks).has(line)) picture.attacker = queen;
    }
    picture.caption = "attacked, but accepted";
    const int distance = square.row - picture.attacker.value_or(square).row;
    const std::string rowsUp = distance == 1 ? "one row" : std::to_string(distance) + " rows";
    return {.mistake = line == Line::column ? Mistake::missedColumn : Mistake::missedDiagonal,
            .happened = "locationIsOK accepted " + toText(square) + ", but the queen at " +
                        toText(picture.attacker.value_or(square)) + " attacks it along " +
                        lineText(line) + ".",
            .picture = picture,
            .think = "That queen is " + rowsUp +
                     " up. Does your code ever look at her square, and what does it conclude?"};
}

}  // namespace

Finding explainAnswer(const Trace& trace, const std::vector<Answer>& answers, const Answer& wrong,
                      Line preferred) {
    const Square square = trace.events.at(wrong.event).square;
    const Board board = boardBefore(trace, wrong.event);
    const Picture picture{.size = trace.scenario.size,
                          .pieces = board.queens(),
                          .marked = square,
                          .blocks = trace.scenario.walls};
    Line line = Line::none;
    for (const Line candidate : {Line::upRight, Line::upLeft, Line::column, preferred}) {
        if (wrong.attacks.has(candidate)) line = candidate;
    }
    Finding finding =
        line == Line::none
            ? safeSquareRefused(picture, board.has(square),
                                (wrong.looked & looked::offTheBoard) != 0 && uses(trace, "isEmpty"))
            : attackMissed(picture, line);
    finding.place = placeOfFunction(trace, Function::locationIsOK);
    if (wrong.emptyBoard && board.has(square)) {
        finding.place = placeOfEvent(trace, wrong.event);
        finding.placeReason = "It asks when she is on the board already.";
    }
    finding.moment = findEvent(trace, EventKind::answer, wrong.event);
    const auto readsBoard = [](const Answer& answer) { return answer.looked != 0; };
    if (refusesNothing(trace) && std::none_of(answers.begin(), answers.end(), readsBoard)) {
        if (!hasCodeForColumns(trace)) finding.mistake = Mistake::notStarted;
        finding.happened += " In this run it accepts every square.";
    } else if (refusesOnlyTakenColumns(trace)) {
        if (!walksADiagonal(answers) && !hasCodeForDiagonals(trace))
            finding.mistake = Mistake::notStarted;
        finding.happened += " In this run it refuses no square for a diagonal.";
    }
    return finding;
}

void addSquaresRead(Finding& finding, const nqlab::Trace& played) {
    const Trace trace = withScenario(played);
    if (!finding.picture.marked) return;
    const Line missed = lineThrough(finding.picture.attacker.value_or(*finding.picture.marked),
                                    *finding.picture.marked);
    if (missed == Line::upLeft) finding.keywords = {"left", "west"};
    if (missed == Line::upRight) finding.keywords = {"right", "east"};
    const bool blamesIsEmpty =
        finding.mistake == Mistake::safeSquareRefused && uses(trace, "isEmpty");
    const auto isAttacker = [&](const nqlab::SquareRead& read) {
        return read.square == finding.picture.attacker;
    };
    if (std::any_of(trace.reads.begin(), trace.reads.end(), isAttacker)) {
        finding.think = "Your code did look at her square. What did it conclude from that?";
    }
    for (const nqlab::SquareRead& read : trace.reads) {
        if (!among(finding.picture.looked, read.square))
            finding.picture.looked.push_back(read.square);
    }
    if (!blamesIsEmpty) return;
    for (const nqlab::SquareRead& read : trace.reads) {
        const std::vector<Place> stack = callStack(trace, read.frame);
        if (onBoard(read.square, trace.scenario.size) || stack.empty()) continue;
        finding.place = stack.front();
        finding.placeReason = "It looks off the board.";
        return;
    }
}

std::optional<nqlab::RightRefusals> rightRefusals(const Finding& finding,
                                                  const nqlab::Trace& played) {
    const Trace trace = withScenario(played);
    const Picture& picture = finding.picture;
    if (!picture.marked || !picture.attacker) return std::nullopt;
    const Line missed = lineThrough(*picture.attacker, *picture.marked);
    const std::vector<Answer> answers = answersIn(trace);
    nqlab::RightRefusals refusals;
    for (const Line line : {Line::column, Line::upLeft, Line::upRight}) {
        const std::optional<std::size_t> refusal = refusalAlong(line, trace, answers);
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
