#include "course/batch/grade_work.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

Grade gradeClone(const Grade& ungraded, const Repository& repository, const Deadline& deadline,
                 const std::vector<Override>& overrides, CachedGrader& grader) {
    const Commits& commits = repository.commits();
    const std::vector<const Commit*> last = lastCommitsInTime(commits, deadline);
    if (last.empty() && !commits.gap.empty())
        throw UsageError(commits.gap + ", and all that it has is later than the deadline");
    const auto judge = [&](const Commit* commit) {
        Grade judged = grader.judge(
            ungraded, commit == nullptr ? ungraded.work->files() : repository.filesOf(*commit));
        repository.throwIfDamaged();
        return judged;
    };
    const bool takesFiles = deadline.version == Deadline::Version::files;
    const auto judgeChoice = [&](const Commit* commit) {
        if (takesFiles || commit != nullptr) return judge(commit);
        return grader.refuse(ungraded,
                             {Status::noSubmission, "Nothing was committed by the deadline."});
    };
    // Grading the likeliest version in full first saves compiling it twice.
    const Commit* likeliest = last.empty() || takesFiles ? nullptr : last.front();
    Grade grade = judgeChoice(likeliest);
    if (!grade.report.hasScore()) return grade;

    CloneScorer scorer{*grade.work, repository, grader, Purpose::mark};
    std::map<std::string, int> corrected;
    const Scorer withCorrections = [&](const Commit* commit) {
        VersionScore score = scorer(commit);
        const auto isForIt = [&](const Override& each) {
            return each.points && WorkHash{score.source}.is(each.work);
        };
        if (!score.earned || !anyOf(overrides, isForIt)) return score;
        if (!corrected.contains(score.source))
            corrected[score.source] = earnedWithGains(judge(commit), overrides);
        score.earned = std::max(*score.earned, corrected[score.source]);
        return score;
    };
    const DueVersion due =
        searchHistory(commits, deadline, withCorrections, grade.scheme->maxScore);
    if (due.chosen != likeliest) grade = judgeChoice(due.chosen);
    if (!grade.report.hasScore()) return grade;
    grade.history = due.history;
    if (scorer.trouble != commits.gap) grade.history.trouble = scorer.trouble;
    return grade;
}

}  // namespace

VersionScore CloneScorer::operator()(const Commit* commit) try {
    if (commit == nullptr) return grader.scoreVersion(work.files(), purpose).score;
    const std::string key = repository.filesKey(*commit);
    if (versions.contains(key)) return versions[key];
    if (purpose == Purpose::timeline && versions.size() == maxVersions)
        throw UsageError("only " + std::to_string(maxVersions) +
                         " versions of the work were graded");
    // With a stored score, the commit's files are not even read.
    return versions[key] = grader.storedScore("files " + key, purpose, [&] {
        VersionScore score = grader.scoreVersion(repository.filesOf(*commit), purpose).score;
        repository.throwIfDamaged();
        return score;
    });
} catch (const UsageError& error) {
    if (trouble.empty()) trouble = error.what();
    return {};
}

Grade gradeWork(Grade grade, const Course& course, CachedGrader& grader) {
    const SentWork& work = *grade.work;
    const Deadline deadline = course.deadlines.of(*grade.team);
    History& history = grade.history;
    // Files do not show when they were written, but a platform says what was late.
    if (deadline.due && work.upload->platform == Platform::none) history.late = Lateness::unknown;
    history.isNotAClone = work.clone().empty() && deadline.version != Deadline::Version::files;
    if (work.clone().empty()) return grader.judge(grade, work.files());
    try {
        const Repository repository(work.clone());
        if (deadline.due && repository.commits().all.front().arrival() > deadline.due->seconds)
            history.late = Lateness::yes;
        return gradeClone(grade, repository, deadline, course.overrides.byStudent.at(grade.student),
                          grader);
    } catch (const UsageError& error) {
        history.trouble = std::string(error.what()) + ", so its files were graded as they are" +
                          (history.late == Lateness::yes ? ", late work included" : "");
    } catch (const std::runtime_error& error) {  // such as a full temporary folder
        history = {};
        return grader.refuse(
            grade, {Status::graderError,
                    "The grader failed, so there is no score: " + printable(error.what())});
    }
    return grader.judge(grade, work.files());
}

}  // namespace nqlab
