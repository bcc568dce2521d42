#include <gtest/gtest.h>

#include "fake_student.hpp"
#include "kit/explain/explain.hpp"

namespace {

using namespace kit;
using enum fake::Habit;

// The moment is told by its event and by the columns of the queens that stand just before it.
std::string explained(const Trace& trace, Goal goal = Goal::solve) {
    const MaybeFinding finding = explainSearch(trace, goal);
    if (!finding) return "";
    std::string text = finding->mistake + " at ";
    if (finding->moment == trace.events.size()) {
        text += "the end";
    } else {
        const Event& event = trace.events.at(finding->moment);
        text +=
            nqlab::eventKindNames.at(static_cast<std::size_t>(event.kind)) + toText(event.square);
    }
    const Board board = boardBefore(trace, finding->moment);
    if (board.count() > 0) text += " on ";
    for (const Square queen : board.queens()) text += std::to_string(queen.col);
    if (finding->picture.marked) text += " marks " + toText(*finding->picture.marked);
    if (finding->picture.attacker) text += " from " + toText(*finding->picture.attacker);
    return text;
}

TEST(Explain, EachMistakeIsNamedAtItsFirstMoment) {
    const std::pair<fake::Habits, const char*> searches[] = {
        {{idle}, "not-started at the end"},
        {{notRecursive}, "not-recursive at leave(0, 0) on 0"},
        {{sameRow}, "endless-recursion at ask(0, 0) on 0"},
        {{sameRow, neverAsks}, "endless-recursion at refusedAdd(0, 0) on 0"},
        {{startsAtRowOne}, "search-order at ask(1, 0) marks (1, 0)"},
        {{startsAtRowOne, neverAsks}, "search-order at add(1, 0) marks (1, 0)"},
        {{undoesEarly}, "search-order at add(1, 0) marks (1, 0)"},
        {{transposed}, "search-order at add(0, 1) on 0 marks (0, 1)"},
        {{stopsEarly}, "base-case at leave(3, 0) on 031"},
        {{stopsLate}, "base-case at ask(4, 0) on 1302"},
        {{stopsLate, neverAsks}, "base-case at refusedAdd(4, 0) on 0000"},
        {{baseFails}, "base-case at remove(3, 2) on 1302"},
        {{neverUndoes}, "no-undo at add(1, 3) on 02 marks (1, 2)"},
        {{keepsLastColumn}, "no-undo at leave(1, 0) on 03 marks (1, 3)"},
        {{undoesTheFirst}, "no-undo at remove(0, 0) on 02 marks (1, 2)"},
        {{ignoresYes}, "result-ignored at leave(0, 0) marks (0, 0)"},
        {{ignoresNo}, "result-ignored at ask(2, 0) on 00 marks (1, 0)"},
        {{callsTwice}, "result-ignored at call(2, 0) on 02"},
        {{dropsResult}, "result-ignored at remove(3, 2) on 1302 marks (3, 2)"},
        {{claimsSuccess}, "result-ignored at leave(2, 0) on 02"},
        {{deniesSuccess}, "result-ignored at result(0, 0) on 1302"},
        {{skipsLastColumn}, "wrong-result at leave(2, 0) on 02 marks (2, 3)"},
        {{missesColumn}, "missed-column at answer(1, 0) on 0 marks (1, 0) from (0, 0)"},
        {{missesUpLeft}, "missed-diagonal at answer(1, 1) on 0 marks (1, 1) from (0, 0)"},
        {{missesUpRight}, "missed-diagonal at answer(2, 1) on 02 marks (2, 1) from (1, 2)"},
        {{missesUpLeft, missesUpRight},
         "not-started at answer(1, 1) on 0 marks (1, 1) from (0, 0)"},
        {{missesColumn, missesUpLeft, missesUpRight},
         "not-started at answer(1, 0) on 0 marks (1, 0) from (0, 0)"},
        {{addsFirst, seesHerself}, "safe-square-refused at answer(0, 0) on 0 marks (0, 0)"},
        {{startsOffBoard}, "crash at refusedAdd(0, -1)"},
        {{throws}, "crash at the end on 0 marks (1, 0)"},
        {{loops}, "endless-loop at the end"},
        {{onlyRecurses}, "endless-recursion at the end"},
        // Of a broken rule and a wrong answer, the earlier is told.
        {{missesUpLeft, dropsResult},
         "missed-diagonal at answer(1, 1) on 0 marks (1, 1) from (0, 0)"},
        {{missesUpRight, ignoresNo}, "result-ignored at ask(2, 0) on 00 marks (1, 0)"}};
    for (const auto& [habits, expected] : searches) {
        EXPECT_EQ(explained(fake::play(solveWith(Script::own, 4), habits)), expected);
    }
}

TEST(Explain, RightSearchesBreakNoRule) {
    for (const fake::Habits& style : {fake::Habits{}, {addsFirst}, {addsFirst, needsHerQueen}}) {
        for (const Script script : {Script::own, Script::everythingOK, Script::deadEnd}) {
            for (int size = 1; size <= 6; size++) {
                EXPECT_EQ(explained(fake::play(solveWith(script, size), style)), "") << size;
            }
        }
    }
}

TEST(Explain, EarlyExercisesAreHeldToFewerRules) {
    const Trace visit = fake::play(solveWith(Script::everythingOK, 2), {dropsResult});
    EXPECT_NE(explained(visit), "");
    EXPECT_EQ(explained(visit, Goal::visitRows), "");
    const Trace show = fake::play(solveWith(Script::deadEnd, 3), {startsAtRowOne});
    EXPECT_NE(explained(show, Goal::visitRows), "");
    EXPECT_EQ(explained(show, Goal::showOneQueen), "");
}

TEST(Explain, EndingsThatOnlyTheProbeSurvivesAreNamed) {
    const std::pair<Ending, std::string> endings[] = {
        {Ending::stuck, "endless-loop"},          {Ending::badMemory, "crash"},
        {Ending::badArithmetic, "crash"},         {Ending::aborted, "crash"},
        {Ending::exited, "early-exit"},           {Ending::outOfMemory, "out-of-memory"},
        {Ending::missingReturn, "missing-return"}};
    Trace trace = fake::play(solveWith(Script::own, 4), {notRecursive});
    for (const auto& [ending, mistake] : endings) {
        trace.ending = ending;
        EXPECT_EQ(explained(trace), mistake + " at the end on 0");
    }
}

}  // namespace
