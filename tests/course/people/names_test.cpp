#include <gtest/gtest.h>

#include "course/pages/pages.hpp"
#include "course/people/names.hpp"
#include "course/people/upload.hpp"

namespace {

using namespace nqlab;

std::string shown(const std::optional<Upload>& upload) {
    if (!upload) return "nobody";
    return upload->id + "|" + upload->name + "|" + upload->handIns[0].fileName +
           (upload->late ? "|late" : "") +
           (upload->otherId.empty() ? "" : "|or " + upload->otherId);
}

TEST(UploadNames, Canvas) {
    EXPECT_EQ(shown(canvasUpload("doejane_LATE_42_907_queens-1.cpp", {})),
              "42|doejane|queens-1.cpp|late");
    EXPECT_EQ(shown(canvasUpload("de_la_peña_7_8_2_my_file.zip", {})),
              "7|de_la_peña|2_my_file.zip|or 8");
    EXPECT_EQ(shown(canvasUpload("LATE_anon_Xy12z_9_a.cpp", {})), "Xy12z||a.cpp|late");
    EXPECT_EQ(shown(canvasUpload("roe_43_text.html", {})), "43|roe|text.html");
    EXPECT_EQ(shown(canvasUpload("team_1_42_907_a.cpp", {})), "42|team_1|a.cpp");
    EXPECT_EQ(shown(canvasUpload("rooks_1_42_907_a.cpp", {{"42", {"Jo"}}})), "42|rooks_1|a.cpp");
    EXPECT_EQ(shown(canvasUpload("doejo_42_907_1_a.cpp", {{"42", {"Jo Doe"}}, {"907", {"Al"}}})),
              "42|doejo|1_a.cpp");
    EXPECT_EQ(shown(canvasUpload("rooks_1_42_907_a.cpp", {{"1", {"Al"}}, {"42", {"Jo"}}})),
              "1|rooks|907_a.cpp|or 42");
    EXPECT_EQ(shown(canvasUpload("alice_lab3.zip", {})), "nobody");
}

TEST(UploadNames, Moodle) {
    EXPECT_EQ(shown(moodleUpload("Zoë O_Neil_12_assignsubmission_file")), "12|Zoë O_Neil|");
    EXPECT_EQ(shown(moodleUpload("Al B_13_assignsubmission_file_")), "13|Al B|");
    EXPECT_EQ(shown(moodleUpload("Al B_13_assignsubmission_file_n_queens.cpp")),
              "13|Al B|n_queens.cpp");
    EXPECT_EQ(shown(moodleUpload("Default group_assignsubmission_file")),
              "Default group|Default group|");
}

TEST(UploadNames, Plain) {
    EXPECT_EQ(shown(plainUpload("j.doe.tar.gz", false)), "j.doe||j.doe.tar.gz");
    EXPECT_EQ(shown(plainUpload("al.cpp.txt", false)), "al||al.cpp.txt");
    EXPECT_EQ(shown(plainUpload("j.doe", true)), "j.doe||");
    EXPECT_EQ(shown(plainUpload("scores.csv", false)), "nobody");
}

TEST(UploadNames, SystemsThatAreNotRead) {
    EXPECT_EQ(unsupportedPlatformOf("Lab 3_jd_attempt_2026-01-05-23-59-01_nqueens.cpp"),
              "Blackboard");
    EXPECT_EQ(unsupportedPlatformOf("jd@example.org_3_nqueens.cpp"), "Autolab");
    EXPECT_EQ(unsupportedPlatformOf("1234-567 - Jo Doe - Jan 5, 2026 1159 PM"), "Brightspace");
    EXPECT_EQ(unsupportedPlatformOf("submission_123456789"), "Gradescope");
    for (const char* name : {"jd@example.org.cpp", "submission_1", "doe_4_5_me@home_2_a.cpp"})
        EXPECT_EQ(unsupportedPlatformOf(name), "") << name;
}

using NamePairs = std::vector<std::pair<const char*, const char*>>;

TEST(Names, AgreeHoweverTheyAreWritten) {
    for (const auto& [uploaded, listed] : NamePairs{{"Zoe Ng", "NG, Zoë"},
                                                    {"Zoe\u0308 Ng", "Zoë Ng"},
                                                    {"oneilmaryann", "Mary-Ann O’Neil"},
                                                    {"de_la_peñaana", "de la Peña, Ana"},
                                                    {"peaana", "Peña, Ana"},
                                                    {"doejanemarie", "Jane Doe"},
                                                    {"doejane", "Jane Marie Doe"},
                                                    {"Jane Doe", "Doe, J."},
                                                    {"Jan Mueller", "Jan Müller"},
                                                    {"nguyenvanduc", "Nguyễn Văn Đức"},
                                                    {"ивановпётр", "Пётр Иванов"},
                                                    {"王伟", "伟 王"},
                                                    {"Lukasz Weiss", "Łukasz Weiß"},
                                                    {"ＡＬ ＬＥＥ", "Al Lee"},
                                                    {"Soeren Kraz", "Søren Kráž"},
                                                    {"student12", "Student 12"}}) {
        EXPECT_TRUE(couldBeSameName(uploaded, listed)) << uploaded;
    }
}

TEST(Names, OfOtherPeopleDoNotAgree) {
    for (const auto& [uploaded, listed] : NamePairs{{"Pat One", "Sam Two"},
                                                    {"Jane Doe", "John Doe"},
                                                    {"doejane", "Doe, John"},
                                                    {"Amy Li", "May Li"},
                                                    {"student12", "Student 1"},
                                                    {"Team A", "Ann Lee"},
                                                    {"王伟", "李娜"},
                                                    {"team", "Al"},
                                                    {"", ""}}) {
        EXPECT_FALSE(couldBeSameName(uploaded, listed)) << uploaded;
    }
}

TEST(UploadNames, AnIdNeverLeadsOutOfTheResults) {
    EXPECT_EQ(fileNameFor("Zoë K"), "Zoë K");
    EXPECT_TRUE(fileNameFor("../../x").starts_with("_.._.._x-"));
    EXPECT_NE(fileNameFor("a/b"), fileNameFor("a_b"));
    EXPECT_EQ(pageName("a#\"é"), "a%23%22%C3%A9.html");
}

}  // namespace
