#include "instructor/batch/grade.hpp"

#include <gtest/gtest.h>

namespace {

using namespace nqlab;

Grade gradeOfThreeInEight() {
    return {{.exercises = {{"1", "One", {{"A", true, 3}, {"B", false, 5, Finding{}}}}}}};
}

TEST(Grade, ACorrectionReplacesAnExercisesScoreAndIsStored) {
    Grade grade = gradeOfThreeInEight();
    grade.corrections["1"] = {7, "nearly right"};
    EXPECT_EQ(grade.report.score(), 3);
    EXPECT_EQ(grade.mark(), 7);
    EXPECT_EQ(gradeFromJson(toJson(grade)).corrections.at("1").reason, "nearly right");
    EXPECT_EQ(toJson(gradeFromJson(toJson(grade))), toJson(grade));
}

TEST(Grade, TheMarkStaysWithinItsRange) {
    for (const auto& [change, mark] : {std::pair{-10.0, 0.0}, {1.5, 4.5}, {10.0, 8.0}}) {
        Grade grade = gradeOfThreeInEight();
        grade.adjustments = {{.kind = Adjustment::Kind::total, .points = change}};
        EXPECT_EQ(grade.mark(), mark);
    }
}

}  // namespace
