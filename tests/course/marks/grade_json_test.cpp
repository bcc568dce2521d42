#include <gtest/gtest.h>

#include "course/made_up_class.hpp"
#include "engine/json/json.hpp"

namespace nqlab {
namespace {

TEST(Overrides, AreStoredInTheReportBesideWhatTheTestsGave) {
    const Course course = alWith("al,1,25,nearly right\n").read();
    const Json json = Json::parse(gradeOf(course, "al").toJson());
    const Json& exercise = json.at("exercises").at(0);
    EXPECT_EQ(json.at("mark"), 45);
    EXPECT_EQ(exercise.at("score"), 25);
    EXPECT_EQ(exercise.at("override"), (Json{{"tests_score", 10}, {"reason", "nearly right"}}));
}

}  // namespace
}  // namespace nqlab
