#include <gtest/gtest.h>

#include "course/made_up_class.hpp"

namespace nqlab {
namespace {

TEST(Roster, MayHaveTheTitlesOfARegistrarsExport) {
    const Course course = MadeUpClass{{"weili_42_7_a.cpp"},
                                      "Student ID,Student Last,Student First Middle,Section "
                                      "Name,Canvas user id\n42,Wei,Li,A,41\n900,Wei,Li,B,42\n"}
                              .read();
    const Student& student = course.list.students.front();
    EXPECT_EQ((Names{student.person->id, student.name, student.section(), student.doubt}),
              (Names{"900", "Li Wei", "B", ""}));
}

}  // namespace
}  // namespace nqlab
