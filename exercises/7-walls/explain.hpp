// Says why a walled board was not solved.
#pragma once

#include "kit/explain/answers.hpp"
#include "progress.hpp"

namespace kit::walled {

inline Finding atAWall(const Trace& trace, std::size_t event, const char* mistake,
                       const std::string& deed, std::string think) {
    const Square wall = trace.events[event].square;
    return {.mistake = mistake,
            .happened = "Your code " + deed + " the wall at " + toText(wall) + ".",
            .picture = {.size = trace.scenario.size,
                        .pieces = boardBefore(trace, event).queens(),
                        .marked = wall,
                        .caption = "a wall"},
            .think = std::move(think),
            .place = placeOfEvent(trace, event),
            .moment = event};
}

inline MaybeFinding wallDisturbed(const Trace& trace) {
    if (const std::optional<std::size_t> lost = wallLost(trace)) {
        return atAWall(trace, *lost, "wall-removed", "took away",
                       "board.remove takes whatever is on a square. Had this call put a queen "
                       "there?");
    }
    const bool boardThrew = trace.ending == Ending::exception && !trace.events.empty() &&
                            trace.events.back().kind == EventKind::refusedAdd;
    if (!boardThrew || !among(trace.scenario.walls, trace.events.back().square))
        return std::nullopt;
    return atAWall(trace, trace.events.size() - 1, "queen-on-wall", "tried to put something on",
                   "A square holds one thing. Who looks at the square itself before it is used?");
}

// Boards without walls are solved, so a wrong answer is down to a wall.
inline Finding blameAWall(Finding finding, const std::vector<Square>& walls) {
    if (finding.mistake == Mistake::missedColumn || finding.mistake == Mistake::missedDiagonal) {
        finding.mistake = "false-shield";
        finding.happened += " No wall stands between them.";
        finding.think = "Where must a wall be to stop this queen? Which wall does your code count?";
    }
    if (finding.mistake != Mistake::safeSquareRefused) return finding;
    const Square square = finding.picture.marked.value();
    for (const Square queen : finding.picture.pieces) {
        if (lineThrough(queen, square) == Line::none) continue;
        finding.mistake = "shield-ignored";
        finding.happened += " The queen at " + toText(queen) + " is behind a wall.";
        finding.think = "What does your code conclude when it meets a wall on that line?";
        return finding;
    }
    if (!linesTo(square, walls).empty()) {
        finding.mistake = "wall-attacks";
        finding.happened += " There are only walls on its lines.";
        finding.think = "When your code finds something on a square, how does it know what it is?";
    }
    return finding;
}

inline MaybeFinding attackAccepted(const Trace& trace) {
    const std::vector<Answer> answers = answersIn(trace);
    for (const Answer& answer : answers) {
        if (answer.accepted && !isRight(answer))
            return blameAWall(explainAnswer(trace, answers, answer), trace.scenario.walls);
    }
    return std::nullopt;
}

inline Finding firstFault(const Trace& trace) {
    const Finding search = explainSearch(trace, Goal::solve, "The search ended with this board.");
    const MaybeFinding wall = wallDisturbed(trace);
    return wall && wall->moment <= search.moment ? *wall : blameAWall(search, trace.scenario.walls);
}

inline Finding explainWalls(const Trace& trace) {
    if (!solvesWithoutWalls()) {
        return atTheEnd(trace, Mistake::notStarted,
                        "solve() does not yet solve a board that has no walls.",
                        "This exercise builds on that one.", Function::solve);
    }
    const bool diedAnswering = unansweredAsk(trace) < trace.events.size();
    if (diedAnswering || hasStartedOnWalls(trace)) return firstFault(trace);
    Finding finding =
        atTheEnd(trace, Mistake::notStarted, "Your search does not mind the walls yet.",
                 "What else can stand on a square now, and how can your code tell what it is?",
                 Function::locationIsOK);
    if (const MaybeFinding wall = wallDisturbed(trace)) finding.happened += " " + wall->happened;
    return finding;
}

}  // namespace kit::walled
