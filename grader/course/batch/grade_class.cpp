#include "course/batch/grade_class.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

#include "course/batch/judge_work.hpp"
#include "course/marks/team_work.hpp"
#include "course/sheets/interview.hpp"
#include "hosts/linux/system/parallel.hpp"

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

class ClassGrader {
public:
    explicit ClassGrader(const GradingJob& job)
        : job(job),
          cache(job.grader, job.results.state / "graded"),
          progress(job.course.list.students.size()) {
        const std::size_t size = job.course.list.students.size();
        graded = {std::vector<Grade>(size), std::vector<StudentParts>(size)};
        for (std::size_t i = 0; i < size; i++) indexOf[&job.course.list.students[i]] = i;
    }

    GradedClass run() {
        const std::deque<Team>& teams = job.course.list.teams;
        forEachInParallel(teams.size(), job.jobs, [&](std::size_t i) { gradeTeam(teams[i]); });
        const std::vector<std::pair<std::string, Example>> all(examples.begin(), examples.end());
        forEachInParallel(all.size(), job.jobs,
                          [&](std::size_t i) { writeExample(all[i].first, all[i].second.work); });
        return std::move(graded);
    }

private:
    // Work that shows a mistake. That with the highest score has the fewest other faults.
    struct Example {
        std::pair<int, std::string> scoreAndHash;
        Submission work;
    };

    void gradeTeam(const Team& team) {
        std::vector<const Grade*> members;
        std::map<const Student*, Judged> marked;
        for (const Student* student : team.members) {
            Grade& grade = graded.grades[indexOf.at(student)];
            const Judged& own = marked[student] = gradeMember(*student, team, grade);
            grade.result.isNew = cache.isNewFor(student->id, own);
            writeStudent(own, grade);
            members.push_back(&grade);
            progress.advance();
        }
        for (const Delivery& delivery : deliveriesFor(team, members)) {
            if (delivery.grade == nullptr) continue;
            job.results.writeDelivery(marked.at(delivery.grade->student), delivery);
            const std::lock_guard<std::mutex> guard(mutex);
            graded.returned.insert(delivery.name);
        }
    }

    [[nodiscard]] Grade gradeOf(const Student& student, const Team& team, const Choice& choice,
                                const Judged& judged) const {
        return withOverrides({&job.course.scheme, &student, &team,
                              resultOf(choice.work, judged, job.skeleton.code), choice.doubt},
                             job.overrides.byStudent.at(&student));
    }

    // Each member's own corrections count in the choice of a clone's version.
    Judged gradeMember(const Student& student, const Team& team, Grade& grade) const {
        const std::vector<Override>& overrides = job.overrides.byStudent.at(&student);
        const Corrections corrections{
            [&](const std::string& hash) {
                return std::ranges::any_of(overrides, [&](const Override& each) {
                    return each.points && WorkHash{hash}.is(each.work);
                });
            },
            [&](const Judged& version) {
                return earnedWithCorrections(withOnlyGains(gradeOf(student, team, {}, version)));
            }};
        std::map<const SentWork*, Judged> judged = {
            {nullptr, cache.refused({Status::noSubmission,
                                     student.hasUploadInDoubt
                                         ? "An upload may be yours, but that is not yet certain."
                                         : "Nothing was handed in."})}};
        for (const SentWork* work : team.allWork())
            judged[work] = judgeWork(*work, job.course.deadlines.of(team), cache, corrections);
        std::map<const SentWork*, Result> offers;
        for (const auto& [work, each] : judged)
            offers[work] = resultOf(work, each, job.skeleton.code);

        const Choice choice = chooseWork(student, team, offers);
        grade = gradeOf(student, team, choice, judged.at(choice.work));
        return judged.at(choice.work);
    }

    void writeStudent(const Judged& judged, Grade& grade) {
        StudentParts& parts = graded.parts[indexOf.at(grade.student)];
        parts.marking = job.results.writeStudent(judged, grade);
        if (job.extras.timeline) {
            const GradedTimeline found =
                grade.sentNothing()
                    ? GradedTimeline{}
                    : gradeTimeline(*grade.result.work, cache, job.skeleton, *job.extras.timeline);
            grade.result.timeline = found.timeline;
            job.results.writeTimeline(grade, found.changes);
            if (grade.student->isCounted() && found.timeline.now.isBug)
                offerExample(found.timeline.now, found.newest.value());
        }
        if (job.extras.interviews) {
            const int seed = interviewSeed(job.grader.lab(), *grade.student);
            const bool canBeAsked = judged.report.status == Status::graded && !grade.result.isBlank;
            const std::string quiz =
                canBeAsked ? cache.interviewData(judged.submission.value(), seed) : "";
            parts.interview = job.results.writeInterview(judged, grade, quiz);
        }
    }

    void offerExample(const VersionScore& score, const Submission& work) {
        const Example offer{{score.earned.value_or(0), score.source}, work};
        const std::lock_guard<std::mutex> guard(mutex);
        Example& best = examples.try_emplace(score.mistake, offer).first->second;
        if (offer.scoreAndHash > best.scoreAndHash) best = offer;
    }

    void writeExample(const std::string& mistake, const Submission& work) {
        const std::string replay = cache.namelessReplay(work);
        if (replay.empty()) return;
        job.results.writeMistake(mistake, replay);
        const std::lock_guard<std::mutex> guard(mutex);
        graded.replayedMistakes.insert(mistake);
    }

    const GradingJob& job;
    const CachedGrader cache;
    Progress progress;
    GradedClass graded;
    std::map<const Student*, std::size_t> indexOf;
    std::map<std::string, Example> examples;  // by mistake
    std::mutex mutex;
};

}  // namespace

GradedClass gradeClass(const GradingJob& job) {
    return ClassGrader(job).run();
}

}  // namespace nqlab
