#include "instructor/batch/grade_class.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

#include "course/marks/team_work.hpp"
#include "instructor/batch/judge_work.hpp"
#include "instructor/parallel.hpp"

namespace nqlab {
namespace {

// One line that is redrawn on a terminal; otherwise a line for each tenth.
class Progress {
public:
    explicit Progress(std::size_t total) : total(total), live(isatty(STDERR_FILENO) == 1) {}

    void advance() {
        const std::lock_guard<std::mutex> guard(mutex);
        done++;
        if (!live && 10 * done / total == 10 * (done - 1) / total) return;
        const std::string line = fmt::format("{}Grading: {} of {}{}", live ? "\r" : "", done, total,
                                             live && done < total ? "" : "\n");
        std::fputs(line.c_str(), stderr);
    }

private:
    std::mutex mutex;
    std::size_t total;
    std::size_t done = 0;
    bool live;
};

}  // namespace

GradedClass gradeClass(const Course& course, const Overrides& overrides, const Grader& grader,
                       const ResultsFolder& results, const std::string& skeleton, int jobs) {
    const CachedGrader cache(grader, results.state / "graded");
    GradedClass graded{std::vector<Grade>(course.list.students.size())};
    std::map<const Student*, Grade*> gradeOf;
    for (std::size_t i = 0; i < graded.grades.size(); i++)
        gradeOf[&course.list.students[i]] = &graded.grades[i];
    Progress progress(graded.grades.size());
    std::mutex mutex;

    forEachInParallel(course.list.teams.size(), jobs, [&](std::size_t index) {
        const Team& team = course.list.teams[index];
        std::map<const SentWork*, Judged> judged = {
            {nullptr, cache.refused({Status::noSubmission, "Nothing was handed in."})}};
        for (const SentWork* work : team.allWork())
            judged[work] = judgeWork(*work, course.deadlines.of(team), cache);
        std::map<const SentWork*, Result> offers;
        for (const auto& [work, each] : judged) offers[work] = resultOf(work, each, skeleton);

        std::vector<const Grade*> members;
        for (const Student* student : team.members) {
            const auto [work, doubt] = chooseWork(*student, team, offers);
            Grade& grade = *gradeOf.at(student);
            grade = withOverrides({&course.scheme, student, &team, offers.at(work), doubt},
                                  overrides.byStudent.at(student));
            grade.result.isNew = cache.isNewFor(student->id, judged.at(work));
            results.writeStudent(judged.at(work), grade);
            members.push_back(&grade);
            progress.advance();
        }
        for (const Delivery& delivery : deliveriesFor(team, members)) {
            if (delivery.grade == nullptr) continue;
            results.writeDelivery(judged.at(delivery.grade->result.work), delivery);
            const std::lock_guard<std::mutex> guard(mutex);
            graded.returned.insert(delivery.name);
        }
    });
    return graded;
}

}  // namespace nqlab
