#include "course/batch/grade_class.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "course/batch/grade_work.hpp"
#include "course/marks/team_work.hpp"
#include "hosts/linux/system/parallel.hpp"

namespace nqlab {
namespace {

// One line that is redrawn on a terminal; otherwise a line for each tenth.
void showProgress(std::size_t done, std::size_t total) {
    const bool isLive = isatty(STDERR_FILENO) == 1;
    if (!isLive && 10 * done / total == 10 * (done - 1) / total) return;
    const std::string line = fmt::format("{}Grading: {} of {}{}", isLive ? "\r" : "", done, total,
                                         isLive && done < total ? "" : "\n");
    std::fputs(line.c_str(), stderr);
}

// Each member's own overrides count in the choice of a clone's version, so each has all of their
// team's work graded for them.
Grade gradeStudent(const Grade& ungraded, const Course& course, CachedGrader& cache) {
    Grades offers;
    for (const SentWork* work : ungraded.team->allWork()) {
        Grade offer = ungraded;
        offer.work = work;
        offers.push_back(gradeWork(offer, course, cache));
        if (!work->replacement().empty()) offers.back().report.notes.push_back(work->replacement());
    }
    const char* const lack = ungraded.student->hasUploadInDoubt
                                 ? "An upload may be yours, but that is not yet certain."
                                 : "Nothing was handed in.";
    Grade grade = chooseWork(offers, cache.refuse(ungraded, {Status::noSubmission, lack}));
    grade.workOutMark(course.overrides.byStudent.at(grade.student));
    return grade;
}

// For each mistake that the class has now, a replay with nothing of the code. Of the work that has
// it, that with the highest score has the fewest other faults.
void writeExamples(Grades& grades, CachedGrader& cache, const ResultsFolder& results, int jobs) {
    std::map<std::string, Timeline*> byMistake;
    for (Grade& grade : grades) {
        const VersionScore& now = grade.timeline.now;
        if (!grade.student->isCounted() || !now.isBug) continue;
        Timeline*& best = byMistake[now.mistake];
        if (best == nullptr ||
            std::tie(now.earned, now.source) > std::tie(best->now.earned, best->now.source))
            best = &grade.timeline;
    }
    const auto replayOf = [&](GradedWork work) {
        cache.grader.judge(work);
        const std::optional<Run> run =
            work.build ? std::optional(runToShowInClass(work)) : std::nullopt;
        return run && run->hasBoard() ? replayData(*run, {}) : "";
    };
    const std::vector examples(byMistake.begin(), byMistake.end());
    forEachInParallel(examples.size(), jobs, [&](std::size_t i) {
        const auto& [mistake, timeline] = examples[i];
        const std::string replay =
            cache.storedText("a replay for the class", *timeline->newest, replayOf);
        timeline->isExample = !replay.empty();
        if (timeline->isExample)
            results.write("mistakes", mistake, results.pages.player.render(replay, Audience::room));
    });
}

}  // namespace

Grades gradeClass(const Course& course, const Grader& grader, ResultsFolder& results, int jobs) {
    CachedGrader cache(grader, results.path / stateFolder / "graded");
    const Pages& pages = results.pages;
    Grades grades;
    std::map<const Student*, std::size_t> indexes;
    for (const Student& student : course.list.students) {
        indexes[&student] = grades.size();
        grades.push_back({&course.scheme, &student, &course.list.teamOf(student)});
    }
    std::mutex mutex;
    std::size_t done = 0;
    forEachInParallel(course.list.teams.size(), jobs, [&](std::size_t i) {
        const Team& team = course.list.teams[i];
        GradeList members;
        for (const Student* student : team.members) {
            Grade& grade = grades[indexes.at(student)];
            grade = gradeStudent(grade, course, cache);
            cache.compareWithLastRun(grade);
            results.writeStudent(grade);
            if (const std::optional<Zone>& zone = course.given.timeline)
                results.write("timelines", student->id,
                              pages.timeline(grade, gradeTimeline(grade, *zone, cache)));
            if (course.given.interviews)
                results.write("interviews", student->id,
                              pages.interview(grade, makeInterview(grade, cache)));
            members.push_back(&grade);
            const std::lock_guard guard(mutex);
            showProgress(++done, grades.size());
        }
        for (const Delivery& delivery : deliveriesFor(team, members)) {
            if (delivery.obstacle.empty()) results.keepDelivery(delivery);
        }
        for (const Student* student : team.members) {
            Grade& grade = grades[indexes.at(student)];
            grade.report.exercises.clear();
            std::string().swap(grade.replay);  // clear() would keep its memory
        }
    });
    writeExamples(grades, cache, results, jobs);
    return grades;
}

}  // namespace nqlab
