#include "instructor/batch/owners.hpp"

#include <gtest/gtest.h>

#include "instructor/batch/pages.hpp"

namespace {

using namespace nqlab;

std::string shown(const std::optional<Owner>& owner) {
    if (!owner) return "nobody";
    return owner->id + "|" + owner->name + "|" + owner->fileName + (owner->late ? "|late" : "");
}

TEST(Owners, Canvas) {
    EXPECT_EQ(shown(canvasOwner("doejane_LATE_42_907_queens-1.cpp", {})),
              "42|doejane|queens-1.cpp|late");
    EXPECT_EQ(shown(canvasOwner("de_la_peña_7_8_2_my_file.zip", {})), "7|de_la_peña|2_my_file.zip");
    EXPECT_EQ(shown(canvasOwner("LATE_anon_Xy12z_9_a.cpp", {})), "Xy12z||a.cpp|late");
    EXPECT_EQ(shown(canvasOwner("roe_43_text.html", {})), "43|roe|text.html");
    EXPECT_EQ(shown(canvasOwner("team_1_42_907_a.cpp", {"42"})), "42|team_1|a.cpp");
    EXPECT_EQ(shown(canvasOwner("alice_lab3.zip", {})), "nobody");
}

TEST(Owners, Moodle) {
    EXPECT_EQ(shown(moodleOwner("Zoë O_Neil_12_assignsubmission_file")), "12|Zoë O_Neil|");
    EXPECT_EQ(shown(moodleOwner("Al B_13_assignsubmission_file_")), "13|Al B|");
    EXPECT_EQ(shown(moodleOwner("Al B_13_assignsubmission_file_n_queens.cpp")),
              "13|Al B|n_queens.cpp");
}

TEST(Owners, Plain) {
    EXPECT_EQ(shown(plainOwner("j.doe.tar.gz", false)), "j.doe||j.doe.tar.gz");
    EXPECT_EQ(shown(plainOwner("al.cpp.txt", false)), "al||al.cpp.txt");
    EXPECT_EQ(shown(plainOwner("j.doe", true)), "j.doe||");
    EXPECT_EQ(shown(plainOwner("scores.csv", false)), "nobody");
}

TEST(Owners, AnIdNeverLeadsOutOfTheResults) {
    EXPECT_EQ(fileNameFor("Zoë K"), "Zoë K");
    EXPECT_TRUE(fileNameFor("../../x").starts_with("_.._.._x-"));
    EXPECT_NE(fileNameFor("a/b"), fileNameFor("a_b"));
    EXPECT_EQ(pageLink("feedback", "a#\"é"), "feedback/a%23%22%C3%A9.html");
}

}  // namespace
