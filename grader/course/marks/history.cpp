#include "course/marks/history.hpp"

#include <fmt/format.h>

#include "engine/base/algorithms.hpp"
#include "engine/score/refusal.hpp"

namespace nqlab {
namespace {

class HistorySearch {
public:
    HistorySearch(const Commits& commits, const Deadline& deadline, const Scorer& scorer,
                  int fullScore)
        : commits(commits), deadline(deadline), scorer(scorer), fullScore(fullScore) {
        for (const Commit& commit : commits.all) {
            CommitList& early = commit.branch.empty() ? inTime : onBranches;
            (isLate(&commit) ? late : early).push_back(&commit);
        }
    }

    DueVersion run() {
        const Commit* head = &commits.all.front();
        const bool takesFiles = deadline.version == Deadline::Version::files;
        history.trouble = commits.gap;
        if (takesFiles) {
            chosen = {scorer(nullptr)};
            if (score(head).source == chosen.source) history.commit = head->id;
        } else {
            chooseLastCommit();
            chooseRebasedBranchIfBetter();
        }
        const Version earlier = bestOf(chosen, inTime);
        if (deadline.version == Deadline::Version::bestCommit) chosen = earlier;
        const Version onBranch = bestOf(chosen, onBranches);
        const Version later = tryLateWork();
        for (const Version& other : {earlier, onBranch}) {
            if (other.earned > history.afterPenalty(earned()))
                history.better.push_back(wouldEarn(other));
        }
        if (!takesFiles && chosen.earned < fullScore) {
            const Version files{scorer(nullptr)};
            if (files.source != score(head).source && files.earned > earned())
                history.better.push_back(wouldEarn(files));
        }
        if (later.commit != nullptr) noteLateWork(later);
        if (chosen.commit != nullptr) history.commit = chosen.commit->id;
        return {chosen.commit, history};
    }

private:
    struct Version : VersionScore {
        const Commit* commit = nullptr;
    };

    int earned() const { return chosen.earned.value_or(0); }

    bool isLate(const Commit* commit) const {
        return deadline.due && commit->arrival() > deadline.due->seconds;
    }

    void complain(const std::string& trouble) {
        if (history.trouble.empty()) history.trouble = trouble;
    }

    // A long history on one side of the deadline must not keep the other side from being graded.
    Version score(const Commit* commit) {
        const std::string side = isLate(commit) ? "after the deadline" : "in time";
        if (versionsBySide[side].size() == maxVersions && !scored.contains(commit)) {
            complain(fmt::format("only {} of its versions {} were graded", maxVersions, side));
            return {{}, commit};
        }
        Version found{scorer(commit), commit};
        versionsBySide[side].insert(found.source);
        scored.insert(commit);
        if (!found.earned) complain(describe(commit) + " could not be graded");
        return found;
    }

    // The first of the candidates that score best, if that beats `best`.
    Version bestOf(Version best, const CommitList& candidates) {
        for (const Commit* commit : candidates) {
            if (best.earned >= fullScore) break;
            const Version found = score(commit);
            if (found.earned > best.earned) best = found;
        }
        return best;
    }

    void chooseLastCommit() {
        const CommitList last = lastCommitsInTime(commits, deadline);
        if (last.empty()) return;
        chosen = bestOf(score(last.front()), last);
        for (const Commit* ancestor : commits.withAncestors({chosen.commit})) {
            if (isLate(ancestor))
                complain(
                    "the graded commit is dated before the deadline, but builds on one dated after "
                    "it");
        }
    }

    // Work on another branch is in time if it is merged later. So it is if a rebase or a squash
    // brings it over, which gives it a new date.
    void chooseRebasedBranchIfBetter() {
        for (const Commit* original : onBranches) {
            const auto isItsCopy = [&](const Commit* commit) {
                return commit->branch.empty() && score(commit).source == score(original).source;
            };
            if (original->seenAt == Commit::never || !anyOf(late, isItsCopy)) continue;
            const Version found = score(original);
            rebasedCode.insert(found.source);
            if (found.earned > chosen.earned) chosen = found;
        }
    }

    std::string timeText(std::int64_t time) const {
        return Timestamp{time, deadline.due.value_or(Timestamp{}).zone}.text();
    }

    std::string describe(const Commit* commit) const {
        if (commit == nullptr) return "uncommitted work";
        return fmt::format("commit {:.7}{} of {}", commit->id,
                           commit->branch.empty() ? "" : " on the branch " + commit->branch,
                           timeText(commit->time));
    }

    std::string wouldEarn(const Version& other) const {
        return fmt::format("{} would earn {}", describe(other.commit), other.earned.value_or(0));
    }

    // Does a late commit have work that was not there in time?
    bool isLateWork(const Version& found) {
        if (!found.earned) history.late = Lateness::unknown;
        const Scorer withinLimits = [this](const Commit* each) { return score(each); };
        if (!found.earned || found.source == chosen.source || rebasedCode.contains(found.source) ||
            !hasNewCode(*found.commit, commits, withinLimits))
            return false;
        if (history.backdated.empty() && found.commit->time <= deadline.due.value().seconds)
            history.backdated = describe(found.commit) + " was not yet pushed at " +
                                timeText(found.commit->lackedAt);
        return true;
    }

    // Nothing if the lab's rule for late work does not take it.
    std::optional<int> daysLate(const Commit* commit) const {
        return commit->branch.empty() ? deadline.daysLate(commit->arrival()) : std::nullopt;
    }

    // Chooses late work if that earns more after its penalty, and returns the late work that scores
    // best. Every commit that the rule takes is tried, so going on with the work never lowers a
    // mark.
    Version tryLateWork() {
        Version best;
        Version bestAfterPenalty;
        for (const Commit* commit : late) {
            const std::optional<int> days = daysLate(commit);
            if (!days && best.earned >= fullScore) continue;
            const Version found = score(commit);
            if (!isLateWork(found)) continue;
            best = bestOf(best, {commit});
            if (!days || found.status == statusId(Status::noSubmission)) continue;
            const LateWork work{*days, found.earned.value(),
                                deadline.lateRule.value().penaltyFor(*days), chosen.earned};
            if (history.lateWork && history.lateWork->lessPenalty() >= work.lessPenalty()) continue;
            history.lateWork = work;
            bestAfterPenalty = found;
        }
        if (history.isMarkedLate()) chosen = bestAfterPenalty;
        return best;
    }

    void noteLateWork(const Version& later) {
        const int score = later.earned.value_or(0);
        history.late = Lateness::yes;
        history.laterMark = score;
        if (score <= earned()) return;
        if (!deadline.lateRule) {
            history.later = wouldEarn(later);
        } else if (const std::optional<int> days = daysLate(later.commit)) {
            const int penalty = deadline.lateRule->penaltyFor(*days);
            history.later =
                fmt::format("{} would earn {} ({} less {} for lateness)", describe(later.commit),
                            std::max(0, score - penalty), score, penalty);
        } else {
            history.later =
                fmt::format("{} scores {}, but is not taken", describe(later.commit), score);
        }
    }

    const Commits& commits;
    const Deadline& deadline;
    const Scorer& scorer;
    int fullScore;
    CommitList inTime, onBranches, late;  // those on other branches are in time too
    Version chosen;
    History history;
    std::set<std::string> rebasedCode;
    std::set<const Commit*> scored;
    Index<std::string> versionsBySide;
};

}  // namespace

std::set<const Commit*> Commits::withAncestors(CommitList unvisited) const {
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
    return !before.contains(source) && !anyOf(commits.all, isItsOriginal);
}

CommitList lastCommitsInTime(const Commits& commits, const Deadline& deadline) {
    const std::int64_t due = deadline.due ? deadline.due->seconds : Commit::never - 1;
    CommitList inTime;
    CommitList parents;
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
