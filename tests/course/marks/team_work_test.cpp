#include <gtest/gtest.h>

#include "course/made_up_class.hpp"
#include "course/marks/team_work.hpp"

namespace nqlab {
namespace {

// Whose upload each member is marked on, given the code in each: "" for the skeleton.
std::string choicesFor(const std::map<std::string, std::string>& codes) {
    MadeUpClass made{.groups = "group,id\nX,al\nX,bo\nX,cy\n"};
    for (const auto& [id, code] : codes) made.download.push_back(id + "/");
    const Course course = made.read();
    const Team& team = course.list.teams.front();
    Names choices;
    for (const Student* member : team.members) {
        const Grade nothing{&course.scheme, member, &team};
        Grades offers;
        for (const SentWork* work : team.allWork()) {
            Grade& offer = offers.emplace_back(nothing);
            offer.work = work;
            offer.code = codes.at(work->upload->id);
            offer.isBlank = offer.code.empty();
            offer.report.exercises = {{"1-first", "One", {{"A", work->upload->id == "bo", 1}}}};
        }
        const Grade choice = chooseWork(offers, nothing);
        choices.push_back((choice.sentNothing() ? "-" : choice.work->upload->id) +
                          (choice.doubt.empty() ? "" : "!"));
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

}  // namespace
}  // namespace nqlab
