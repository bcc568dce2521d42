#include <gtest/gtest.h>

#include "course/made_up_class.hpp"

namespace nqlab {
namespace {

double markWith(const std::string& rows) {
    const Course course = alWith(rows).read();
    return gradeOf(course, "al").mark;
}

TEST(Overrides, NameAnExerciseByItsIdNumberOrTitle) {
    for (const std::string name : {"1-first", "1", "the first one", "The First One"})
        EXPECT_EQ(markWith("al," + name + ",25,\n"), 45) << name;
    EXPECT_EQ(complaintAbout(alWith("al,First,25,\n")),
              "o.csv, line 2: there is no exercise \"First\"; write one such as 2-second, or "
              "style, or total");
}

TEST(Overrides, KeepTheMarkWithinItsRange) {
    EXPECT_EQ(markWith("al,total,-50,\n"), 0);
    EXPECT_EQ(markWith("al,total,+1.5,\nal,style,4,\n"), 35.5);
    EXPECT_EQ(markWith("al,total,+90,\n"), 100);
}

TEST(Overrides, KeepACommentsLineBreaks) {
    const Course course = alWith("al,,,\"One\r\nTwo\"\n").read();
    EXPECT_EQ(gradeOf(course, "al").changesByHand, Names{"Comment: One\nTwo"});
}

TEST(Overrides, GiveTheSameMarksInAnyOrder) {
    for (std::uint64_t seed = 0; seed < 200; seed++) {
        Dice dice(seed);
        MadeUpClass made{.download = {"al/", "bo/"},
                         .groups = "group,id\nX,al\nX,bo\n",
                         .overrides = {overridesHeader, overridesHeader}};
        for (int row = 0; row < 5; row++) {
            const Names changes = {"1,5",      "1,7",         "2,60", "style,2.5",
                                   "total,-3", "total,+1.25", ","};
            made.overrides[dice.roll(2)] += Names{"al,", "bo,", "X,"}[dice.roll(3)] +
                                            changes[dice.roll(changes.size())] + ",why\n";
        }
        MadeUpClass other = made;
        other.overrides = {shuffled(made.overrides[1], dice), shuffled(made.overrides[0], dice)};
        ASSERT_EQ(complaintAbout(made).empty(), complaintAbout(other).empty()) << seed;
        if (!complaintAbout(made).empty()) continue;
        const Course one = made.read();
        const Course two = other.read();
        for (const char* id : {"al", "bo"})
            ASSERT_EQ(gradeOf(one, id).mark, gradeOf(two, id).mark) << seed;
    }
}

TEST(Overrides, TakeALineBeforeAReasonWithAComma) {
    MadeUpClass made{
        .download = {"al/"},
        .overrides = {"id,exercise,points,line,reason\nal,1,24,12,Right idea, but off by one\n"}};
    const Course course = made.read();
    EXPECT_EQ(gradeOf(course, "al").changesByHand,
              Names{"1-first: 24 of 30; the tests gave 10. Right idea, but off by one (line 12)"});
    for (const char* row : {"al,style,7,5,,Good", "al,style,7,5,12,Good"}) {
        made.overrides = {std::string("id,exercise,points,line,reason\n") + row};
        EXPECT_TRUE(contains(complaintAbout(made), "decimal comma")) << row;
    }
}

TEST(Overrides, FindAnIdThatLostItsLeadingZerosIfOnlyOneFits) {
    for (const char* roster : {"", "id\n0045\n7\n"}) {
        const Course course = MadeUpClass{.download = {"0045/", "007/"},
                                          .roster = roster,
                                          .overrides = {overridesHeader + "45,1,30,\n7,1,0,\n"}}
                                  .read();
        EXPECT_EQ(gradeOf(course, "0045").mark, 50);
        EXPECT_EQ(gradeOf(course, "007").mark, 20);
    }
    EXPECT_NE(complaintAbout(
                  {.download = {"0045/", "045/"}, .overrides = {overridesHeader + "45,1,30,\n"}}),
              "");
}

}  // namespace
}  // namespace nqlab
