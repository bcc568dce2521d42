// Says why a walled board was not solved.
#pragma once

#include "boards.hpp"
#include "engine/model/student_code.hpp"

namespace kit {

inline Finding atAWall(const Trace& trace, EventIndex event, const char* mistake, const char* deed,
                       const char* think) {
    const Square wall = trace.events[event].square;
    Finding finding =
        findingAt(trace, event, placeOfEvent(trace, event), mistake,
                  phrase("Your code ", deed, " the wall at ", wall, "."), think, wall);
    finding.picture.caption = "a wall";
    return finding;
}

inline MaybeFinding wallDisturbed(const Trace& trace) {
    if (const std::optional<EventIndex> lost = wallLost(trace)) {
        return atAWall(trace, *lost, "wall-removed", "took away",
                       "board.remove takes whatever is on a square. Had this call put a queen "
                       "there?");
    }
    if (!boardThrew(trace) || !among(trace.scenario.walls, trace.events.back().square))
        return std::nullopt;
    return atAWall(trace, trace.events.size() - 1, "queen-on-wall", "tried to put something on",
                   "A square holds one thing. Who looks at the square itself before it is used?");
}

// Boards without walls are solved, so a wrong answer is down to a wall.
inline Finding blameAWall(Finding finding, const Squares& walls) {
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
    for (const Answer& answer : answersIn(trace)) {
        if (answer.accepted && !isRight(answer))
            return blameAWall(explainAnswer(trace, answer), trace.scenario.walls);
    }
    return std::nullopt;
}

// Did the search on this board hear a yes that only a wall explains? Code that knows no walls may
// lose sight of a queen who shares a row with one, so only queens in the other rows count.
inline bool shieldsOn(std::string_view picture) {
    const Trace& trace = run(withWalls(picture).scenario);
    const Squares& walls = trace.scenario.walls;
    return anyOf(answersIn(trace), [&](const Answer& answer) {
        const auto isShielded = [&](Square queen) {
            return linesTo(answer.square, walls).has(lineThrough(queen, answer.square)) &&
                   !anyOf(walls, [&](Square wall) { return wall.row == queen.row; });
        };
        return answer.accepted && anyOf(boardBefore(trace, answer.event).queens(), isShielded);
    });
}

// For a search that spoils the walls before it gets behind one.
inline bool shieldsWhenAsked() {
    const Answers& answers = answersIn(
        run({.action = Action::askSquares, .size = 4, .boards = {{0, 2}}, .walls = {{1, 0}}}));
    return answers.size() == 4 && allOf(answers, isRight);
}

// Tells an attempt at this exercise from work that has not come to it yet. It decides no score.
inline bool hasStartedOnWalls(const Trace& trace) {
    for (const std::string& token : codeOf(trace).tokensOf("")) {
        for (const std::string& word : englishWordsIn(token)) {
            if (word == "wall" || word == "walls") return true;
        }
    }
    // From either side, a search on these meets a wall between a queen and a square, or one beyond
    // her, before it can step on it. The last has no solution, so both diagonals come up.
    constexpr std::array pictures = {
        ". . . . / # . . . / . . . . / . . . .", ". . . . / . . . # / . . . . / . . . .",
        ". . # . / . . . . / . . . . / . . . .", ". # . . / . . . . / . . . . / . . . .",
        ". . . . . / . # # # . / . . . . . / # # # # # / . . . . ."};
    const auto isSolved = [](const Case& each) { return endsCleanly(run(each.scenario), true); };
    return allOf(noShieldCases(), isSolved) || anyOf(pictures, shieldsOn) || shieldsWhenAsked();
}

inline Finding explainWalls(const Trace& trace) {
    if (!endsCleanly(run(solveWith(Script::own, 6)), true)) {
        return atTheEnd(trace, Mistake::notStarted,
                        "solve() does not yet solve a board that has no walls.",
                        "This exercise builds on that one.", "solve");
    }
    const MaybeFinding wall = wallDisturbed(trace);
    if (unansweredAsk(trace) || hasStartedOnWalls(trace)) {
        const Finding search =
            explainSearch(trace, Goal::solve, "The search ended with this board.");
        return wall && wall->moment <= search.moment ? *wall
                                                     : blameAWall(search, trace.scenario.walls);
    }
    return atTheEnd(trace, Mistake::notStarted,
                    "Your search does not mind the walls yet." + (wall ? " " + wall->happened : ""),
                    "What else can stand on a square now, and how can your code tell what it is?",
                    "locationIsOK");
}

}  // namespace kit
