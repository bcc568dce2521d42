#include <gtest/gtest.h>

#include "course/made_up_class.hpp"
#include "course/sheets/class_figures.hpp"

namespace nqlab {
namespace {

TEST(Sections, AreSplitOnlyWhereOneIsKnownAlone) {
    const Course course = MadeUpClass{{"1/"},
                                      "id,section\n1,A\n2,A and B\n3,\"A, B, and C\"\n4,Data and "
                                      "Logic\n5,A and Data and Logic\n"}
                              .read();
    const std::map<std::string, Names> expected = {
        {"A", {"A"}},
        {"A and B", {"A", "B"}},
        {"A, B, and C", {"A", "B", "C"}},
        {"Data and Logic", {"Data and Logic"}},
        {"A and Data and Logic", {"A", "Data and Logic"}}};
    EXPECT_EQ(sectionsOf(course.list), expected);
}

}  // namespace
}  // namespace nqlab
