#include <gtest/gtest.h>

#include "course/made_up_class.hpp"
#include "course/marks/override_ties.hpp"
#include "course/marks/team_work.hpp"
#include "course/review/review.hpp"
#include "course/sheets/class_figures.hpp"
#include "course/sheets/returns.hpp"
#include "engine/base/sha256.hpp"
#include "engine/json/data_file.hpp"

namespace nqlab {
namespace {

const std::string overridesHeader = "id,exercise,points,reason\n";

MadeUpClass alWith(const std::string& rows) {
    return {.download = {"al/"}, .overrides = {overridesHeader + rows}};
}

double markWith(const std::string& rows) {
    const Course course = alWith(rows).read();
    return gradeOf(course, course.overrides, "al").mark();
}

TEST(Overrides, NameAnExerciseByItsIdNumberOrTitle) {
    for (const std::string name : {"1-first", "1", "the first one", "The First One"})
        EXPECT_EQ(markWith("al," + name + ",25,\n"), 45) << name;
    EXPECT_EQ(complaintAbout(alWith("al,First,25,\n")),
              "o.csv, line 2: there is no exercise \"First\"; write one such as 2-second, or "
              "style, or total");
}

TEST(Overrides, AreStoredInTheReportBesideWhatTheTestsGave) {
    const Course course = alWith("al,1,25,nearly right\n").read();
    const Report report{.exercises = {{"1-first", "One", {{"A", true, 10}}}}};
    const Json json = Json::parse(toJson(report, gradeOf(course, course.overrides, "al")));
    const Json& exercise = json.at("exercises").at(0);
    EXPECT_EQ(json.at("mark"), 45);
    EXPECT_EQ(exercise.at("score"), 25);
    EXPECT_EQ(exercise.at("override"), (Json{{"tests_score", 10}, {"reason", "nearly right"}}));
}

TEST(Overrides, KeepTheMarkWithinItsRange) {
    EXPECT_EQ(markWith("al,total,-50,\n"), 0);
    EXPECT_EQ(markWith("al,total,+1.5,\nal,style,4,\n"), 35.5);
    EXPECT_EQ(markWith("al,total,+90,\n"), 100);
}

TEST(Overrides, KeepACommentsLineBreaks) {
    const Course course = alWith("al,,,\"One\r\nTwo\"\n").read();
    EXPECT_EQ(gradeOf(course, course.overrides, "al").changesByHand(), Names{"Comment: One\nTwo"});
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
            ASSERT_EQ(gradeOf(one, one.overrides, id).mark(),
                      gradeOf(two, two.overrides, id).mark())
                << seed;
    }
}

// One run over Al's work. Returns what it lists about overrides, and then the mark.
std::string runWithTies(const MadeUpClass& made, std::optional<std::string>& stored,
                        const std::string& hash) {
    const Course course = made.read();
    OverrideTies ties = stored ? tiesFromJson("ties.json", *stored) : OverrideTies{};
    const std::vector<Grade> grades = {
        gradeOf(course, ties.tieToEarlierWork(course.overrides), "al", hash)};
    ties.tieToMarkedWork(grades[0]);
    stored = toJson(ties);
    Concerns concerns;
    reviewClass(grades, course, concerns);
    std::string text;
    for (const Concern& each : concerns) {
        if (each.topic == Topic::withheldOverride || each.topic == Topic::otherMaximum)
            text += split(each.detail, ';').front() + "; ";
    }
    return text + pointsText(grades[0].mark());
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

WorkHash hashOfRefused(const std::map<std::string, std::string>& texts, const Refusal& refusal) {
    FileTree files;
    for (const auto& [name, text] : texts) files.push_back(fileInMemory(name, text));
    GradedWork received;
    received.report.refuse(refusal);
    return workOf(files, received);
}

TEST(WorkHash, DependsOnlyOnTheCode) {
    const std::string one = "bool NQueens::solve() { return true; }";
    const std::string other = "bool NQueens::solve() { return false; }";
    const std::string hash =
        hashOfRefused({{"a.cpp", one}, {"b.cpp", other}}, {Status::rejected, "Two."}).hash;
    EXPECT_EQ(hashOfRefused({{"c.cpp", other}, {"d.cpp", one}, {"notes.txt", "Hi"}},
                            {Status::rejected, "Reworded."})
                  .hash,
              hash);
    EXPECT_NE(
        hashOfRefused({{"a.cpp", one}, {"b.cpp", other + "//"}}, {Status::rejected, "Two."}).hash,
        hash);
    EXPECT_EQ(hashOfRefused({{"a.pdf", ""}}, {Status::noSubmission, "Found: a.pdf."}).hash,
              hashOfRefused({}, {Status::noSubmission, "Empty."}).hash);
}

TEST(WorkHash, KnowsWhatEarlierReleasesCalledARefusal) {
    const std::string before = sha256("no-submission\nFound: a.rtf.");
    EXPECT_TRUE(
        hashOfRefused({}, {Status::noSubmission, "Found: a.rtf. That is rich text."}).is(before));
    EXPECT_FALSE(hashOfRefused({}, {Status::noSubmission, "Found: b.rtf."}).is(before));
}

TEST(Overrides, TakeALineBeforeAReasonWithAComma) {
    MadeUpClass made{
        .download = {"al/"},
        .overrides = {"id,exercise,points,line,reason\nal,1,24,12,Right idea, but off by one\n"}};
    const Course course = made.read();
    EXPECT_EQ(gradeOf(course, course.overrides, "al").changesByHand(),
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
        EXPECT_EQ(gradeOf(course, course.overrides, "0045").mark(), 50);
        EXPECT_EQ(gradeOf(course, course.overrides, "007").mark(), 20);
    }
    EXPECT_NE(complaintAbout(
                  {.download = {"0045/", "045/"}, .overrides = {overridesHeader + "45,1,30,\n"}}),
              "");
}

TEST(Roster, MayHaveTheTitlesOfARegistrarsExport) {
    const Course course = MadeUpClass{{"weili_42_7_a.cpp"},
                                      "Student ID,Student Last,Student First Middle,Section "
                                      "Name,Canvas user id\n42,Wei,Li,A,41\n900,Wei,Li,B,42\n"}
                              .read();
    const Student& student = course.list.students.front();
    EXPECT_EQ((Names{student.person->id, student.name, student.section(), student.doubt}),
              (Names{"900", "Li Wei", "B", ""}));
}

TEST(Concerns, ListNobodyAsUnmarkedUntilMarkingBegins) {
    for (const auto& [rows, count] : {std::pair{"", 0}, {"a,style,1,\n", 3}}) {
        const Course course = MadeUpClass{
            .download = {"a/", "b/", "c/", "d/"},
            .overrides = {overridesHeader +
                          rows}}.read();
        std::vector<Grade> grades;
        for (const Student& student : course.list.students)
            grades.push_back(gradeOf(course, course.overrides, student.id));
        Concerns concerns;
        reviewClass(grades, course, concerns);
        EXPECT_EQ(std::ranges::count(concerns, Topic::unmarkedItem, &Concern::topic), count);
        EXPECT_EQ(std::ranges::count(concerns, Topic::markingNotBegun, &Concern::topic),
                  count == 0 ? 1 : 0);
    }
}

// Whose upload each member is marked on, given the code in each: "" for the skeleton.
std::string choicesFor(const std::map<std::string, std::string>& codes) {
    MadeUpClass made{.groups = "group,id\nX,al\nX,bo\nX,cy\n"};
    for (const auto& [id, code] : codes) made.download.push_back(id + "/");
    const Course course = made.read();
    const Team& team = course.list.teams.front();
    std::map<const SentWork*, Result> results;
    for (const SentWork* work : team.allWork()) {
        const std::string& code = codes.at(work->upload->id);
        results[work] = {
            .earned = work->upload->id == "bo" ? 1 : 0, .isBlank = code.empty(), .code = code};
    }
    Names choices;
    for (const Student* member : team.members) {
        const auto [work, doubt] = chooseWork(*member, team, results);
        choices.push_back((work == nullptr ? "-" : work->upload->id) + (doubt.empty() ? "" : "!"));
    }
    return join(choices, " ");
}

TEST(TeamWork, IsSharedOnlyIfThereIsOneVersion) {
    EXPECT_EQ(choicesFor({{"al", "a"}, {"bo", ""}}), "al al al");
    EXPECT_EQ(choicesFor({{"al", "a"}, {"bo", "a"}}), "al bo bo");
    EXPECT_EQ(choicesFor({{"al", "a"}, {"bo", "b"}}), "al! bo! -!");
    EXPECT_EQ(choicesFor({{"X", "x"}, {"al", "a"}, {"bo", ""}}), "al! X X");
    EXPECT_EQ(choicesFor({{"X", ""}, {"al", "a"}}), "al al al");
}

// Why the group's file is not returned, or "".
std::string obstacleWith(const std::string& groups, const std::string& rows,
                         const Names& download = {"teamx_42_7_a.cpp"}) {
    const Course course = MadeUpClass{
        download,
        "Student,ID,Section\nJo,42,A\nAl,43,A\n,44,A\n",
        groups,
        {overridesHeader +
         rows}}.read();
    const Team& team = course.list.teamOf(*course.list.find("42").at(0));
    std::vector<Grade> grades;
    for (const Student* member : team.members)
        grades.push_back(gradeOf(course, course.overrides, member->id));
    std::vector<const Grade*> members;
    members.reserve(grades.size());
    for (const Grade& grade : grades) members.push_back(&grade);
    return deliveriesFor(team, members).at(0).obstacle;
}

TEST(Returns, AGroupsFileHoldsNothingPrivateToOneMember) {
    const std::string groups = "group,id\nTeam X,42\nTeam X,43\n";
    EXPECT_EQ(obstacleWith(groups, "Team X,,,For both\n"), "");
    EXPECT_EQ(obstacleWith("", ""), "");
    EXPECT_NE(obstacleWith(groups, "43,,,Private\n"), "");
    EXPECT_NE(obstacleWith("", "42,,,Private\n"), "");
    EXPECT_EQ(obstacleWith(groups, "42,,,Private\n", {"jo_42_7_a.cpp", "al_43_8_a.cpp"}), "");
    EXPECT_NE(obstacleWith("", "42,,,Private\n", {"jo_42_7_a.cpp", "al_43_7_a.cpp"}), "");
    EXPECT_NE(obstacleWith("group,id\nPair,42\nPair,44\n", "44,,,Private\n", {"rooks_44_7_a.cpp"}),
              "");
}

TEST(Concerns, SayWhatBecameOfTheMark) {
    for (const auto& [rows, title] : {std::pair{"", "Does not compile (marked 0)"},
                                      {"al,total,+50,\n", "Does not compile, but has a mark"}}) {
        const Course course = alWith(rows).read();
        Grade grade = gradeOf(course, course.overrides, "al");
        grade.result.scores = {0, 0};
        Concerns concerns;
        concerns.push_back({Topic::compileError, {&grade}});
        EXPECT_EQ(listsOf(concerns).at(0).title, title);
    }
}

TEST(Concerns, EachTopicHasItsOwnTitle) {
    const Course course = alWith("").read();
    const Grade grade = gradeOf(course, course.overrides, "al");
    Concerns concerns;
    for (int i = 0; i <= static_cast<int>(Topic::changedCell); i++)
        concerns.push_back({static_cast<Topic>(i), {&grade}});
    std::set<std::string> titles;
    for (const ConcernList& list : listsOf(concerns)) titles.insert(list.title);
    EXPECT_EQ(titles.size(), concerns.size());
}

TEST(Sections, AreSplitOnlyWhereOneIsKnownAlone) {
    const Course course = MadeUpClass{{"1/"},
                                      "id,section\n1,A\n2,A and B\n3,\"A, B, and C\"\n4,Data and "
                                      "Logic\n5,A and Data and Logic\n"}
                              .read();
    std::vector<Grade> grades;
    for (const Student& student : course.list.students) grades.push_back({.student = &student});
    const std::map<std::string, Names> expected = {
        {"A", {"A"}},
        {"A and B", {"A", "B"}},
        {"A, B, and C", {"A", "B", "C"}},
        {"Data and Logic", {"Data and Logic"}},
        {"A and Data and Logic", {"A", "Data and Logic"}}};
    EXPECT_EQ(sectionsOf(grades), expected);
}

}  // namespace
}  // namespace nqlab
