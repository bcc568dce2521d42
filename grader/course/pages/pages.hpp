// A batch's pages. They are made from the Mustache templates in templates/.
#pragma once

#include "course/course.hpp"
#include "course/git/diff.hpp"
#include "course/review/concern.hpp"
#include "course/sheets/class_figures.hpp"
#include "hosts/linux/play/grader.hpp"

namespace nqlab {

// Fills in the template of this name. Null and an empty text count as false. Long lists are best
// rendered an item at a time, since Mustache needs far more memory for a value than its HTML does.
using Render = std::function<std::string(const char* name, const nlohmann::ordered_json& values)>;

// May be used from several threads.
class Pages {
public:
    Pages(const Grader& grader, const Course& course);

    // It leaves out the details of hidden cases. `reader` is whom it is addressed to. The student's
    // part of the marking page has much the same, so it can be made at the same time.
    std::string feedback(const Grade& grade, const std::string& reader,
                         std::vector<unsigned char>* markingPart = nullptr) const;
    // `quiz` is its quizData(), or "". It fills in the grade's `interviewSheet`.
    std::string interview(Grade& grade, const std::string& quiz) const;
    std::string timeline(const Grade& grade, const std::vector<Diff>& changes) const;

    std::string classPage(const Grades& grades, const ConcernLists& concerns) const;
    std::string markingPage(const Grades& grades) const;
    std::string interviewsPage(const Grades& grades) const;

    const ReplayPage player;

private:
    const Course& course;
    const Sections sections = sectionsOf(course.list);
    FileTexts files;  // the templates, styles and scripts
    Render render;
};

// The file name of a student's or a mistake's page, as an href needs it.
std::string pageName(const std::string& id);

}  // namespace nqlab
