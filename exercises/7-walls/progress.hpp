// Tells an attempt at this exercise from work that has not come to it yet. It decides no score.
#pragma once

#include <algorithm>

#include "boards.hpp"
#include "engine/syntax/tokens.hpp"
#include "kit/model/answers.hpp"

namespace kit::walled {

inline bool solvesWithoutWalls() {
    const Trace& plain = run(solveWith(Script::own, 6));
    return plain.ending == Ending::returned && isSolution(finalBoard(plain), plain.scenario);
}

// Did the search on this board hear a yes that only a wall explains? Code that knows no walls may
// lose sight of a queen who shares a row with one, so only queens in the other rows count.
inline bool shieldsOn(std::string_view picture) {
    const Trace& trace = run(withWalls(picture).scenario);
    const std::vector<Square>& walls = trace.scenario.walls;
    for (const Answer& answer : answersIn(trace)) {
        const Square square = trace.events[answer.event].square;
        if (!answer.accepted) continue;
        const Board board = boardBefore(trace, answer.event);
        for (const Square queen : board.queens()) {
            const Line line = lineThrough(queen, square);
            const auto sharesHerRow = [&](Square wall) { return wall.row == queen.row; };
            if (linesTo(square, walls).has(line) &&
                std::none_of(walls.begin(), walls.end(), sharesHerRow))
                return true;
        }
    }
    return false;
}

// For a search that spoils the walls before it gets behind one.
inline bool shieldsWhenAsked() {
    const std::vector<Answer> answers = answersIn(
        run({.action = Action::askSquares, .size = 4, .boards = {{0, 2}}, .walls = {{1, 0}}}));
    return answers.size() == 4 && std::all_of(answers.begin(), answers.end(), isRight);
}

// From either side, a search on these meets a wall between a queen and a square, or one beyond
// her, before it can step on it. The last has no solution, so both diagonals come up.
inline bool everShields() {
    constexpr std::array pictures = {
        ". . . . / # . . . / . . . . / . . . .", ". . . . / . . . # / . . . . / . . . .",
        ". . # . / . . . . / . . . . / . . . .", ". # . . / . . . . / . . . . / . . . .",
        ". . . . . / . # # # . / . . . . . / # # # # # / . . . . ."};
    return std::any_of(pictures.begin(), pictures.end(), shieldsOn) || shieldsWhenAsked();
}

inline bool hasStartedOnWalls(const Trace& trace) {
    for (const std::string& token : tokensOf(trace, "")) {
        for (const std::string& word : nqlab::englishWordsIn(token)) {
            if (word == "wall" || word == "walls") return true;
        }
    }
    const Cases cases = noShieldCases();
    const auto isSolved = [](const Case& each) { return endsCleanly(run(each.scenario), true); };
    return std::all_of(cases.begin(), cases.end(), isSolved) || everShields();
}

}  // namespace kit::walled
