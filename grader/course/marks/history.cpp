#include "course/marks/history.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/report/report.hpp"

namespace nqlab {
namespace {

bool isInTime(const Commit& commit, const Deadline& deadline) {
    return !deadline.due || commit.time <= deadline.due->seconds;
}

std::set<const Commit*> ancestorsOf(std::vector<const Commit*> unvisited, const Commits& commits) {
    std::set<const Commit*> ancestors;
    while (!unvisited.empty()) {
        const Commit* commit = unvisited.back();
        unvisited.pop_back();
        for (const std::size_t parent : commit->parents) {
            if (ancestors.insert(&commits.all[parent]).second)
                unvisited.push_back(&commits.all[parent]);
        }
    }
    return ancestors;
}

class HistorySearch {
public:
    HistorySearch(const Commits& commits, const Deadline& deadline, const Scorer& scorer,
                  int fullScore)
        : commits(commits), deadline(deadline), scorer(scorer), fullScore(fullScore) {}

    DueVersion run() {
        history.trouble = commits.gap;
        if (deadline.version == Deadline::Version::files) {
            chosen = {nullptr, scorer(nullptr)};
            if (score(head()).source == chosen.score.source) history.commit = head().id;
        } else {
            chooseLastCommit();
        }
        const Version earlier = bestOf(
            chosen, [&](const Commit& c) { return c.branch.empty() && isInTime(c, deadline); });
        if (deadline.version == Deadline::Version::bestCommit) chosen = earlier;
        const Version onBranch = bestOf(
            chosen, [&](const Commit& c) { return !c.branch.empty() && isInTime(c, deadline); });
        const Version later = bestOf({}, [&](const Commit& c) { return isLateWork(c); });
        chooseLateWorkIfBetter();
        noteIfBetter(earlier);
        noteIfBetter(onBranch);
        if (deadline.version != Deadline::Version::files) noteUncommitted();
        if (later.commit != nullptr) noteLateWork(later);
        if (chosen.commit != nullptr) history.commit = chosen.commit->id;
        return {chosen.commit, history};
    }

private:
    struct Version {
        const Commit* commit = nullptr;
        VersionScore score = {};
    };

    [[nodiscard]] const Commit& head() const { return commits.all.front(); }

    [[nodiscard]] int earned() const { return chosen.score.earned.value_or(0); }

    void complain(const std::string& trouble) {
        if (history.trouble.empty()) history.trouble = trouble;
    }

    VersionScore score(const Commit& commit) {
        VersionScore found = scorer(&commit);
        if (!found.earned) complain(describe(commit) + " could not be graded");
        return found;
    }

    // The first of the commits that count and score best, if that beats `best`.
    Version bestOf(Version best, const std::function<bool(const Commit&)>& counts) {
        for (const Commit& commit : commits.all) {
            if (best.score.earned == fullScore) break;
            if (!counts(commit)) continue;
            const VersionScore found = score(commit);
            if (found.earned > best.score.earned) best = {&commit, found};
        }
        return best;
    }

    void chooseLastCommit() {
        const std::vector<const Commit*> last = lastCommitsInTime(commits, deadline);
        if (last.empty()) return;
        chosen = bestOf({last.front(), score(*last.front())},
                        [&](const Commit& c) { return std::ranges::count(last, &c) > 0; });
        const auto isLate = [&](const Commit* c) { return !isInTime(*c, deadline); };
        if (std::ranges::any_of(ancestorsOf({chosen.commit}, commits), isLate))
            complain(
                "the graded commit is dated before the deadline, but builds on one dated after it");
    }

    [[nodiscard]] std::string describe(const Commit& commit) const {
        const Timestamp time{commit.time, deadline.due.value_or(Timestamp{}).zone};
        return fmt::format("commit {}{} of {}", commit.id.substr(0, 7),
                           commit.branch.empty() ? "" : " on the branch " + commit.branch,
                           time.text());
    }

    [[nodiscard]] std::string wouldEarn(const Version& other) const {
        return fmt::format("{} would earn {}",
                           other.commit != nullptr ? describe(*other.commit) : "uncommitted work",
                           other.score.earned.value_or(0));
    }

    void noteIfBetter(const Version& other) {
        if (other.score.earned.value_or(0) > history.afterPenalty(earned()))
            history.better.push_back(wouldEarn(other));
    }

    void noteUncommitted() {
        if (chosen.score.earned == fullScore) return;
        const VersionScore files = scorer(nullptr);
        if (files.source != score(head()).source && files.earned > earned())
            history.better.push_back(wouldEarn({nullptr, files}));
    }

    // A late commit is late work only if it has code that was not there before it. So a change to
    // the README is not, and nor is a merge that takes one side whole.
    bool isLateWork(const Commit& commit) {
        if (isInTime(commit, deadline)) return false;
        const VersionScore found = score(commit);
        if (!found.earned) history.late = Lateness::unknown;
        return found.source != chosen.score.source &&
               std::ranges::none_of(commit.parents, [&](std::size_t parent) {
                   return scorer(&commits.all[parent]).source == found.source;
               });
    }

    void noteLateWork(const Version& later) {
        history.late = Lateness::yes;
        history.laterMark = later.score.earned;
        if (later.score.earned > earned()) history.later = wouldEarn(later);
    }

    // Every late commit is tried, so that going on with the work never lowers a mark.
    void chooseLateWorkIfBetter() {
        Version best;
        for (const Commit& commit : commits.all) {
            const std::optional<int> days = deadline.daysLate(commit.time);
            if (!days || !commit.branch.empty() || !isLateWork(commit)) continue;
            const VersionScore found = score(commit);
            if (!found.earned || found.status == statusId(Status::noSubmission)) continue;
            const LateWork work{*days, *found.earned, *days * deadline.lateRule.value().perDay,
                                chosen.score.earned};
            const std::optional<LateWork>& rival = history.lateWork;
            if (rival && rival->earned - rival->penalty >= work.earned - work.penalty) continue;
            history.lateWork = work;
            best = {&commit, found};
        }
        if (history.isMarkedLate()) chosen = best;
    }

    const Commits& commits;
    const Deadline& deadline;
    const Scorer& scorer;
    int fullScore;
    Version chosen;
    History history;
};

}  // namespace

std::vector<const Commit*> lastCommitsInTime(const Commits& commits, const Deadline& deadline) {
    std::vector<const Commit*> inTime;
    for (const Commit& commit : commits.all) {
        if (commit.branch.empty() && isInTime(commit, deadline)) inTime.push_back(&commit);
    }
    const std::set<const Commit*> earlier = ancestorsOf(inTime, commits);
    std::erase_if(inTime, [&](const Commit* commit) { return earlier.contains(commit); });
    return inTime;
}

DueVersion searchHistory(const Commits& commits, const Deadline& deadline, const Scorer& score,
                         int fullScore) {
    return HistorySearch(commits, deadline, score, fullScore).run();
}

}  // namespace nqlab
