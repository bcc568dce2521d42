#include <gtest/gtest.h>

#include "course/made_up_class.hpp"
#include "course/review/review.hpp"

namespace nqlab {
namespace {

// How many concerns there are in the list whose title starts so.
int countListed(const Grades& grades, const Course& course, const std::string& start) {
    for (const auto& [title, items] : reviewClass(grades, course, {})) {
        if (title.starts_with(start)) return static_cast<int>(items.size());
    }
    return 0;
}

TEST(Concerns, ListNobodyAsUnmarkedUntilMarkingBegins) {
    for (const auto& [rows, count] : {std::pair{"", 0}, {"a,style,1,\n", 3}}) {
        const Course course = MadeUpClass{
            .download = {"a/", "b/", "c/", "d/"},
            .overrides = {overridesHeader +
                          rows}}.read();
        Grades grades;
        for (const Student& student : course.list.students)
            grades.push_back(gradeOf(course, student.id));
        EXPECT_EQ(countListed(grades, course, "Have a manual item still to be marked"), count);
        EXPECT_EQ(countListed(grades, course, "Manual items that nobody has marked"),
                  count == 0 ? 1 : 0);
    }
}

TEST(Concerns, SayWhatBecameOfTheMark) {
    for (const auto& [rows, title] : {std::pair{"", "Does not compile (marked 0)"},
                                      {"al,total,+50,\n", "Does not compile, but has a mark"}}) {
        const Course course = alWith(rows).read();
        const Grades grades = {gradeOf(course, "al", "aaaaaaaa", {.status = Status::compileError})};
        EXPECT_EQ(reviewClass(grades, course, {}).at(0).title, title);
    }
}

TEST(Concerns, HaveOneListForEachTitleInTheOrderOfFirstMention) {
    Concerns concerns;
    concerns.addEach("Second in the alphabet", {});
    concerns.addEach("Empty", {""});
    concerns.addEach("First in the alphabet", {"a"});
    concerns.addEach("Second in the alphabet", {"b"});
    concerns["Second in the alphabet"].push_back({{}, "c"});
    Names lists;
    for (const auto& [title, items] : concerns.lists())
        lists.push_back(title + ": " + std::to_string(items.size()));
    EXPECT_EQ(lists, (Names{"Second in the alphabet: 2", "First in the alphabet: 1"}));
}

}  // namespace
}  // namespace nqlab
