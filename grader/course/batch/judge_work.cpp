#include "course/batch/judge_work.hpp"

#include "course/batch/clone_scorer.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

Judged judgeClone(const SentWork& work, const Repository& repository, const Deadline& deadline,
                  const CachedGrader& grader, const Corrections& corrections) {
    const Commits& commits = repository.commits();
    const std::vector<const Commit*> last = lastCommitsInTime(commits, deadline);
    if (last.empty() && !commits.gap.empty())
        throw RepositoryError{commits.gap + ", and all that it has is later than the deadline"};
    const bool takesFiles = deadline.version == Deadline::Version::files;
    const auto judge = [&](const Commit* commit) {
        if (takesFiles) return grader.judge(work.files());
        if (commit != nullptr) return grader.judge(repository.filesOf(*commit));
        return grader.refused({Status::noSubmission, "Nothing was committed by the deadline."});
    };
    // Grading the likeliest version in full first saves compiling it twice.
    const Commit* likeliest = last.empty() || takesFiles ? nullptr : last.front();
    Judged judged = judge(likeliest);
    if (!judged.report.hasScore()) return judged;

    CloneScorer scorer{work, repository, grader, Purpose::mark};
    std::map<std::string, int> corrected;
    const Scorer withCorrections = [&](const Commit* commit) {
        VersionScore score = scorer(commit);
        if (!score.earned || !corrections.existFor(score.source)) return score;
        if (!corrected.contains(score.source)) {
            const FileTree files = commit == nullptr ? work.files() : repository.filesOf(*commit);
            corrected[score.source] = corrections.earnedWith(grader.judge(files));
        }
        score.earned = std::max(*score.earned, corrected.at(score.source));
        return score;
    };
    const DueVersion due = searchHistory(commits, deadline, withCorrections, grader.maxScore());
    if (due.chosen != likeliest) judged = judge(due.chosen);
    judged.history = due.history;
    if (commits.gap.empty() && !scorer.trouble.empty()) judged.history.trouble = scorer.trouble;
    return judged;
}

Judged judgeDueVersion(const SentWork& work, const Deadline& deadline, const CachedGrader& grader,
                       const Corrections& corrections) {
    // Files do not show when they were written, but a platform says what was late.
    History history;
    if (deadline.due && work.upload->platform == Platform::none) history.late = Lateness::unknown;
    history.isNotAClone = work.clone().empty() && deadline.version != Deadline::Version::files;
    try {
        if (!work.clone().empty()) {
            const Repository repository(work.clone());
            if (deadline.due && repository.commits().all.front().arrival() > deadline.due->seconds)
                history.late = Lateness::yes;
            Judged judged = judgeClone(work, repository, deadline, grader, corrections);
            if (!judged.report.hasScore()) judged.history = history;
            return judged;
        }
    } catch (const RepositoryError& error) {
        history.trouble = causeOf(error, work.clone()) + ", so its files were graded as they are" +
                          (history.late == Lateness::yes ? ", late work included" : "");
    } catch (const std::runtime_error& error) {  // such as a full temporary folder
        return grader.refused({Status::graderError, "The grader failed, so there is no score: " +
                                                        printable(error.what())});
    }
    Judged judged = grader.judge(work.files());
    judged.history = history;
    return judged;
}

}  // namespace

Judged judgeWork(const SentWork& work, const Deadline& deadline, const CachedGrader& grader,
                 const Corrections& corrections) {
    Judged judged = judgeDueVersion(work, deadline, grader, corrections);
    if (!work.replacement().empty()) judged.report.notes.push_back(work.replacement());
    return judged;
}

}  // namespace nqlab
