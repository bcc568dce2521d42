#include "engine/model/finding_view.hpp"

#include <gtest/gtest.h>

#include "engine/base/text.hpp"
#include "engine/score/step_view.hpp"

namespace {

using namespace nqlab;

TEST(FindingView, LeavesOutWhatAFindingDoesNotSay) {
    const FindingView view = viewOf(Finding{.happened = "It crashed.", .think = "Why?"});
    ASSERT_EQ(view.paragraphs.size(), 2U);
    EXPECT_EQ(view.paragraphs[0].kind, Paragraph::Kind::summary);
    EXPECT_EQ(view.paragraphs[1].label, "Think");
}

TEST(FindingView, IdsAndNamesReadAsTitles) {
    EXPECT_EQ(mistakeTitle("wall-removed"), "Wall removed");
    EXPECT_EQ(testTitle("BacksOutOfADeadEnd"), "Backs out of a dead end");
    EXPECT_EQ(testTitle("NumQueensIsTheBoardSize"), "numQueens is the board size");
    EXPECT_EQ(testTitle("SolvesSmallBoards"), "Solves small boards");
}

TEST(FindingView, OffersCommandsOnlyInATerminal) {
    const TestResult failed{
        .name = "Only",
        .maxScore = 5,
        .finding = Finding{.mistake = "no-undo", .happened = "A queen stayed.", .tried = "solve()"},
        .scenario = "4 100"};
    const Report report{.exercises = {{"1-one", "One", {failed}}}};
    for (const Medium medium : {Medium::terminal, Medium::site, Medium::returnedWork}) {
        const FindingView view = viewOf(nextStep(report), medium);
        EXPECT_PRED2(contains, view.title, "A queen is not taken back");
        EXPECT_PRED2(contains, toText(view), "A queen stayed.");
        EXPECT_EQ(contains(toText(view), "./nqlab"), medium == Medium::terminal);
    }
}

}  // namespace
