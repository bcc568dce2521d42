#include <gtest/gtest.h>

#include "course/made_up_class.hpp"
#include "course/sheets/returns.hpp"

namespace nqlab {
namespace {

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
    Grades grades;
    for (const Student* member : team.members) grades.push_back(gradeOf(course, member->id));
    GradeList members;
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

}  // namespace
}  // namespace nqlab
