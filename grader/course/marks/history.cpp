#include "course/marks/history.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/score/report.hpp"

namespace nqlab {
namespace {

bool isInTime(const Commit& commit, const Deadline& deadline) {
    return !deadline.due || commit.arrival() <= deadline.due->seconds;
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
            chooseRebasedBranchIfBetter();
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

    // A long history on one side of the deadline must not keep the other side from being graded.
    VersionScore score(const Commit& commit) {
        std::set<std::string>& versions =
            isInTime(commit, deadline) ? versionsInTime : lateVersions;
        if (versions.size() == maxVersions && !scored.contains(&commit)) {
            complain(fmt::format("only {} of its versions {} were graded", maxVersions,
                                 isInTime(commit, deadline) ? "in time" : "after the deadline"));
            return {};
        }
        VersionScore found = scorer(&commit);
        versions.insert(found.source);
        scored.insert(&commit);
        if (!found.earned) complain(describe(commit) + " could not be graded");
        return found;
    }

    // The first of the commits that count and score best, if that beats `best`.
    Version bestOf(Version best, const std::function<bool(const Commit&)>& counts) {
        for (const Commit& commit : commits.all) {
            if (best.score.earned >= fullScore) break;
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
        if (std::ranges::any_of(commits.withAncestors({chosen.commit}), isLate))
            complain(
                "the graded commit is dated before the deadline, but builds on one dated after it");
    }

    // Work on another branch is in time if it is merged later. So it is if a rebase or a squash
    // brings it over, which gives it a new date.
    void chooseRebasedBranchIfBetter() {
        for (const Commit& original : commits.all) {
            if (original.branch.empty() || original.seenAt == Commit::never ||
                !isInTime(original, deadline))
                continue;
            const auto isItsCopy = [&](const Commit& c) {
                return c.branch.empty() && !isInTime(c, deadline) &&
                       score(c).source == score(original).source;
            };
            if (std::ranges::none_of(commits.all, isItsCopy)) continue;
            const VersionScore found = score(original);
            rebasedCode.insert(found.source);
            if (found.earned > chosen.score.earned) chosen = {&original, found};
        }
    }

    [[nodiscard]] std::string timeText(std::int64_t time) const {
        return Timestamp{time, deadline.due.value_or(Timestamp{}).zone}.text();
    }

    [[nodiscard]] std::string describe(const Commit& commit) const {
        return fmt::format("commit {}{} of {}", commit.id.substr(0, 7),
                           commit.branch.empty() ? "" : " on the branch " + commit.branch,
                           timeText(commit.time));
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
        if (chosen.score.earned >= fullScore) return;
        const VersionScore files = scorer(nullptr);
        if (files.source != score(head()).source && files.earned > earned())
            history.better.push_back(wouldEarn({nullptr, files}));
    }

    bool isLateWork(const Commit& commit) {
        if (isInTime(commit, deadline)) return false;
        const VersionScore found = score(commit);
        if (!found.earned) history.late = Lateness::unknown;
        const Scorer withinLimits = [this](const Commit* each) { return score(*each); };
        if (!found.earned || found.source == chosen.score.source ||
            rebasedCode.contains(found.source) || !hasNewCode(commit, commits, withinLimits))
            return false;
        if (history.backdated.empty() && commit.time <= deadline.due.value().seconds)
            history.backdated = fmt::format("{} was not yet pushed at {}", describe(commit),
                                            timeText(commit.lackedAt));
        return true;
    }

    // Nothing if the lab's rule for late work does not take it.
    [[nodiscard]] std::optional<int> daysLate(const Commit& commit) const {
        return commit.branch.empty() ? deadline.daysLate(commit.arrival()) : std::nullopt;
    }

    void noteLateWork(const Version& later) {
        const int score = later.score.earned.value_or(0);
        history.late = Lateness::yes;
        history.laterMark = score;
        if (score <= earned()) return;
        if (!deadline.lateRule) {
            history.later = wouldEarn(later);
        } else if (const std::optional<int> days = daysLate(*later.commit)) {
            const int penalty = *days * deadline.lateRule->perDay;
            history.later =
                fmt::format("{} would earn {} ({} less {} for lateness)", describe(*later.commit),
                            std::max(0, score - penalty), score, penalty);
        } else {
            history.later =
                fmt::format("{} scores {}, but is not taken", describe(*later.commit), score);
        }
    }

    // Every late commit is tried, so that going on with the work never lowers a mark.
    void chooseLateWorkIfBetter() {
        Version best;
        for (const Commit& commit : commits.all) {
            const std::optional<int> days = daysLate(commit);
            if (!days || !isLateWork(commit)) continue;
            const VersionScore found = score(commit);
            if (!found.earned || found.status == statusId(Status::noSubmission)) continue;
            const LateWork work{*days, *found.earned, *days * deadline.lateRule.value().perDay,
                                chosen.score.earned};
            const std::optional<LateWork>& rival = history.lateWork;
            if (rival && rival->lessPenalty() >= work.lessPenalty()) continue;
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
    std::set<std::string> rebasedCode;
    std::set<const Commit*> scored;
    std::set<std::string> versionsInTime, lateVersions;
};

}  // namespace

std::set<const Commit*> Commits::withAncestors(std::vector<const Commit*> unvisited) const {
    std::set<const Commit*> found;
    while (!unvisited.empty()) {
        const Commit* commit = unvisited.back();
        unvisited.pop_back();
        if (!found.insert(commit).second) continue;
        for (const std::size_t parent : commit->parents) unvisited.push_back(&all[parent]);
    }
    return found;
}

bool hasNewCode(const Commit& commit, const Commits& commits, const Scorer& score) {
    const auto codeBefore = [&](const Commit& child) {
        std::set<std::string> sources;
        for (const std::size_t parent : child.parents)
            sources.insert(score(&commits.all[parent]).source);
        return sources;
    };
    const std::string source = score(&commit).source;
    const std::set<std::string> before = codeBefore(commit);
    const auto isItsOriginal = [&](const Commit& other) {
        return other.droppedAt < commit.droppedAt && score(&other).source == source &&
               codeBefore(other) == before;
    };
    return !before.contains(source) && std::ranges::none_of(commits.all, isItsOriginal);
}

std::vector<const Commit*> lastCommitsInTime(const Commits& commits, const Deadline& deadline) {
    const std::int64_t due = deadline.due ? deadline.due->seconds : Commit::never - 1;
    std::vector<const Commit*> inTime;
    std::vector<const Commit*> parents;
    for (const Commit& commit : commits.all) {
        if (!commit.branch.empty() || commit.arrival() > due || commit.droppedAt <= due) continue;
        inTime.push_back(&commit);
        for (const std::size_t parent : commit.parents) parents.push_back(&commits.all[parent]);
    }
    const std::set<const Commit*> earlier = commits.withAncestors(parents);
    std::erase_if(inTime, [&](const Commit* commit) { return earlier.contains(commit); });
    return inTime;
}

DueVersion searchHistory(const Commits& commits, const Deadline& deadline, const Scorer& score,
                         int fullScore) {
    return HistorySearch(commits, deadline, score, fullScore).run();
}

}  // namespace nqlab
