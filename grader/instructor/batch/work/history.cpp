#include "instructor/batch/work/history.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.hpp"
#include "instructor/batch/work/repository.hpp"

namespace nqlab {
namespace {

constexpr std::size_t maxVersions = 200;

class HistoryReview {
public:
    HistoryReview(const Upload& sent, const Deadline& deadline, const CachedGrader& cachedGrader,
                  HistoryNotes& notes)
        : sent(sent),
          deadline(deadline),
          cachedGrader(cachedGrader),
          notes(notes),
          repository(sent.clone),
          fullScore(cachedGrader.maxScore()) {}

    GradedUpload run() {
        complain(repository.gap());
        notes.isLate = !isInTime(head());  // in case the files have to be graded as they are
        GradedUpload judged =
            deadline.version == Deadline::Version::files ? judgeFiles() : judgeLastCommit();
        notes.isLate = false;
        if (!judged.grade.report.hasScore()) return judged;

        const Best earlier = bestOf(judged.grade.report.earned(), [&](auto& c) {
            return c.place != Commit::Place::branch && isInTime(c);
        });
        if (earlier.commit != nullptr && deadline.version == Deadline::Version::bestCommit) {
            judged = judgeCommit(*earlier.commit);
        } else {
            noteBetter(earlier);
        }
        noteBetter(bestOf(judged.grade.report.earned(), [&](auto& c) {
            return c.place == Commit::Place::branch && isInTime(c);
        }));
        if (deadline.version != Deadline::Version::files)
            noteUncommitted(judged.grade.report.earned());
        if (deadline.due) noteLaterWork(judged.grade);
        return judged;
    }

private:
    struct Best {
        const Commit* commit = nullptr;
        int earned = -1;
    };

    [[nodiscard]] const Commit& head() const { return repository.commits().front(); }

    [[nodiscard]] bool isInTime(const Commit& commit) const {
        return !deadline.due || commit.time <= deadline.due->seconds;
    }

    void complain(const std::string& trouble) {
        if (notes.trouble.empty()) notes.trouble = trouble;
    }

    GradedUpload judgeFiles() {
        GradedUpload judged = cachedGrader.judge(sent.files);
        if (judged.grade.report.hasScore() &&
            scoreVersion(head()).source == reportedWork(judged.grade.report))
            judged.grade.commit = head().id;
        return judged;
    }

    [[nodiscard]] GradedUpload judgeCommit(const Commit& commit) const {
        GradedUpload judged = cachedGrader.judge(repository.filesOf(commit));
        judged.grade.commit = commit.id;
        return judged;
    }

    GradedUpload judgeLastCommit() {
        const std::vector<Commit>& all = repository.commits();
        const auto lineEnd = std::find_if(all.begin(), all.end(),
                                          [](auto& c) { return c.place != Commit::Place::line; });
        const auto last = std::find_if(all.begin(), lineEnd, [&](auto& c) { return isInTime(c); });
        if (last == lineEnd && !repository.gap().empty()) {
            throw RepositoryError{repository.gap() +
                                  ", and all that it has is later than the deadline"};
        }
        if (last == lineEnd)
            return cachedGrader.refused(
                {Status::noSubmission, "Nothing was committed by the deadline."});
        if (!std::all_of(last, lineEnd, [&](auto& c) { return isInTime(c); }))
            complain(
                "the graded commit is dated before the deadline, but builds on one dated after it");
        lastInTime = &*last;
        return judgeCommit(*last);
    }

    // A version that cannot be had costs only itself.
    VersionScore scoreVersion(const Commit& commit) try {
        const std::string key = repository.filesKey(commit);
        if (!versions.contains(key) && versions.size() == maxVersions) {
            complain(fmt::format("only {} versions of the work were graded", maxVersions));
            return {};
        }
        const auto [version, isNew] = versions.try_emplace(key);
        if (!isNew) return version->second;
        version->second = cachedGrader.scoreVersion(key, repository.filesOf(commit));
        if (!version->second.earned) complain(describe(commit) + " could not be graded");
        return version->second;
    } catch (const RepositoryError& error) {
        complain(error.reason);
        return {};
    }

    // The first of the best that beat `earned`. Nothing beats full marks, so the search ends there.
    Best bestOf(int earned, const std::function<bool(const Commit&)>& counts) {
        Best best{nullptr, earned};
        for (const Commit& commit : repository.commits()) {
            if (best.earned == fullScore) break;
            const int earned = counts(commit) ? scoreVersion(commit).earned.value_or(-1) : -1;
            if (earned > best.earned) best = {&commit, earned};
        }
        return best;
    }

    [[nodiscard]] std::string describe(const Commit& commit) const {
        const Timestamp time{commit.time, deadline.due ? deadline.due->offset : 0};
        return fmt::format("commit {}{} of {}", commit.id.substr(0, 7),
                           commit.branch.empty() ? "" : " on the branch " + commit.branch,
                           time.text());
    }

    void noteBetter(const Best& best) {
        if (best.commit != nullptr)
            notes.better.push_back(
                fmt::format("{} would earn {}", describe(*best.commit), best.earned));
    }

    void noteUncommitted(int earned) {
        if (earned == fullScore) return;
        const VersionScore files = cachedGrader.scoreVersion(sent.files);
        if (files.earned > earned && files.source != scoreVersion(head()).source)
            notes.better.push_back(fmt::format("uncommitted work would earn {}", *files.earned));
    }

    // A late commit that leaves the code as it was is not late work.
    void noteLaterWork(Grade& grade) {
        const std::string inTime = lastInTime == nullptr ? "" : scoreVersion(*lastInTime).source;
        const Best later =
            bestOf(-1, [&](auto& c) { return !isInTime(c) && scoreVersion(c).source != inTime; });
        if (later.commit == nullptr) return;
        notes.isLate = true;
        grade.laterMark = later.earned;
        if (later.earned > grade.earned())
            notes.later = fmt::format("{} would earn {}", describe(*later.commit), later.earned);
    }

    const Upload& sent;
    const Deadline& deadline;
    const CachedGrader& cachedGrader;
    HistoryNotes& notes;
    Repository repository;
    int fullScore;
    const Commit* lastInTime = nullptr;
    std::map<std::string, VersionScore> versions;
};

}  // namespace

GradedUpload judgeVersion(const Upload& sent, const Deadline& deadline,
                          const CachedGrader& cachedGrader, HistoryNotes& notes) {
    if (sent.files.empty())
        return cachedGrader.refused({Status::noSubmission, "Nothing was handed in."});
    try {
        if (!sent.clone.empty()) return HistoryReview(sent, deadline, cachedGrader, notes).run();
        notes.isNotAClone = deadline.version != Deadline::Version::files;
    } catch (const RepositoryError& error) {
        notes.trouble = error.reason + ", so its files were graded as they are" +
                        (notes.isLate ? ", late work included" : "");
    } catch (const std::runtime_error& error) {  // such as a full temporary folder
        return cachedGrader.refused(
            {Status::graderError,
             "The grader failed, so there is no score: " + printable(error.what())});
    }
    return cachedGrader.judge(sent.files);
}

}  // namespace nqlab
