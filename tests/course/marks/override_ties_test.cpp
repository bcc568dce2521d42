#include <gtest/gtest.h>

#include "course/made_up_class.hpp"
#include "course/marks/override_ties.hpp"
#include "course/review/review.hpp"

namespace nqlab {
namespace {

// One run over Al's work. Returns what it lists about overrides, and then the mark.
std::string runWithTies(const MadeUpClass& made, std::optional<std::string>& stored,
                        const std::string& hash) {
    Course course = made.read();
    Ties ties = stored ? tiesFromJson("ties.json", *stored) : Ties{};
    tieToEarlierWork(course.overrides, ties);
    const Grades grades = {gradeOf(course, "al", hash)};
    tieToMarkedWork(grades[0], ties);
    stored = toJson(ties);
    std::string text;
    for (const auto& [title, items] : reviewClass(grades, course, {})) {
        if (!title.starts_with("Have an override")) continue;
        for (const Concern& each : items) text += split(each.detail, ';').front() + "; ";
    }
    return text + pointsText(grades[0].mark);
}

TEST(Ties, HoldAnOverrideToItsWork) {
    std::optional<std::string> stored;
    EXPECT_EQ(runWithTies(alWith("al,1,30,\n"), stored, "first"), "50");
    EXPECT_EQ(runWithTies(alWith("al,1,30,Reworded\n"), stored, "second"),
              "30 for 1-first (o.csv, line 2); 30");
    EXPECT_EQ(runWithTies(alWith("al,1,30,\n"), stored, "first"), "50");
}

TEST(Ties, NoticeThatTheItemsPointsHaveChanged) {
    std::optional<std::string> stored;
    MadeUpClass made = alWith("al,1,30,\n");
    runWithTies(made, stored, "work");
    made.firstExercisePoints = 60;
    for (int run = 0; run < 2; run++)
        EXPECT_EQ(runWithTies(made, stored, "work"),
                  "30 for 1-first (o.csv, line 2) was out of 30, and is now out of 60; 50");
    made.overrides = {"id,exercise,out_of,points\nal,1,60,30\n"};
    EXPECT_EQ(runWithTies(made, stored, "work"), "50");
    made.overrides.insert(made.overrides.begin(), "id,exercise,out_of,points\nal,1,30,30\n");
    EXPECT_EQ(runWithTies(made, stored, "work"), "50");
}

}  // namespace
}  // namespace nqlab
