#include "course/timeline/timeline.hpp"

#include <gtest/gtest.h>

#include "course/made_up_class.hpp"
#include "course/timeline/progress.hpp"

namespace nqlab {
namespace {

// A commit's id is a letter, and then a name for its source.
std::string versionsAmong(const std::vector<Commit>& all) {
    const Commits commits{all};
    const Scorer scorer = [](const Commit* commit) {
        return VersionScore{0, commit->id.substr(1)};
    };
    std::string letters;
    for (const Commit* commit : commitsWithNewCode(commits, scorer)) letters += commit->id[0];
    return letters;
}

TEST(Timeline, HasTheCommitsWithNewCodeAfterTheirParents) {
    EXPECT_EQ(versionsAmong({{"d1", 4, {1}}, {"c2", 3, {2}}, {"b2", 2, {3}}, {"a1", 1}}), "abd");
    EXPECT_EQ(versionsAmong({{"c3", 1, {1}}, {"b2", 9, {2}}, {"a1", 5}}), "abc");
    // One partner changed only the README, and then merged the other's work.
    EXPECT_EQ(versionsAmong({{"m2", 9, {1, 3}}, {"r1", 8, {2}}, {"a1", 1}, {"b2", 5, {2}}}), "ab");
}

TEST(Timeline, ATimeThatIsNoDateStillHasOne) {
    EXPECT_EQ(timelineTime(-5, {}), "1970-01-01T00:00:00+00:00");
    EXPECT_TRUE(timelineTime(INT64_MAX, {"Europe/Paris"}).starts_with("9998-"));
}

TEST(Timeline, SharesAScoreOnlyBetweenTextsThatCompileAlike) {
    EXPECT_EQ(withoutLayout("// Al\nint a;\n\n  int  b;  // two\n"),
              withoutLayout("int a;\nint b;\n"));
    for (const auto& [one, other] : {std::pair{"int a;\n", "int a;\n/* oops"},
                                     {"a = = b", "a == b"},
                                     {"#define A (x)", "#define A(x)"},
                                     {"// \\\nint a;", "// \nint a;"},
                                     {"// \\ \nint a;", "// \nint a;"},
                                     {"\"a  // b\"", "\"a // b\""}}) {
        EXPECT_NE(withoutLayout(one), withoutLayout(other)) << one;
    }
}

// Each letter is a version's mistake: ! does not compile, and - has a step still to begin.
bool isStuckAfter(const std::string& versions, char now) {
    const auto scoreOf = [](char letter) {
        if (letter == '!') return VersionScore{0, "", "compile-error"};
        return VersionScore{0, "", "graded", letter == '-' ? "not-started" : std::string(1, letter),
                            "1-first"};
    };
    const Course course = MadeUpClass{{"al/"}}.read();
    Grade grade = gradeOf(course, "al");
    for (const char letter : versions) grade.timeline.entries.push_back({.score = scoreOf(letter)});
    grade.timeline.now = scoreOf(now);
    return !whoNeedsHelp({grade}).front().items.empty();
}

TEST(Timeline, SomeoneIsStuckOnlyWhileTheSameMistakeLasts) {
    for (const std::string versions : {"aaaa", "baaaa", "a!aa!a", "aaaa!", "a!!!!"})
        EXPECT_TRUE(isStuckAfter(versions, versions.back())) << versions;
    for (const std::string versions : {"aaa", "aaaab", "aabaa", "----", "!!!", "!!!!a"})
        EXPECT_FALSE(isStuckAfter(versions, versions.back())) << versions;
    EXPECT_FALSE(isStuckAfter("aaaa", '-'));
}

}  // namespace
}  // namespace nqlab
