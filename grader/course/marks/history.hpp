// Chooses the commit of a clone to grade, and looks for late or better work in the rest of it.
#pragma once

#include <algorithm>
#include <limits>

#include "course/marks/deadlines.hpp"

namespace nqlab {

// At most this many versions of one piece of work are graded for its timeline. For its mark, as
// many again of those in time, and of the late ones.
constexpr std::size_t maxVersions = 200;

struct Commit {
    static constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

    std::string id;
    std::int64_t time = 0;             // the committer's
    std::vector<std::size_t> parents;  // indexes into Commits::all, of those that were read
    std::string branch;  // "" if HEAD has it, or the default branch had it at some fetch

    // These are times of fetches: see fetches.hpp.
    std::int64_t lackedAt = 0;       // the last before it was pushed
    std::int64_t seenAt = never;     // the first that had it
    std::int64_t droppedAt = never;  // the first to find it gone from HEAD's history

    // When it counts as handed in: at its own date, unless a fetch shows that to be wrong.
    std::int64_t arrival() const { return std::min(std::max(time, lackedAt), seenAt); }
};

using CommitList = std::vector<const Commit*>;

struct Commits {
    // HEAD and its first parents, newest first; then its other ancestors; then the rest.
    std::vector<Commit> all;
    std::string gap;  // why some may be missing, as in a shallow clone; "" if none are

    // The commits and all that they build on.
    std::set<const Commit*> withAncestors(CommitList unvisited) const;
};

// What one version of the work would earn.
struct VersionScore {
    std::optional<int> earned;  // nothing if it could not be graded
    std::string source;         // its WorkHash, which identifies the version
    std::string status;         // its statusId()
    std::string mistake;
    std::string stalledAt;  // the exercise to work on next
    bool isBug = false;     // as NextStep::isBug() says
};

// Scores a commit, or, for null, the files as they lie in the clone's folder.
using Scorer = std::function<VersionScore(const Commit*)>;

enum class Lateness : std::uint8_t { no, unknown, yes };

// The commit that earns most under the lab's rule for late work.
struct LateWork {
    int days = 0;
    int earned = 0;
    int penalty = 0;
    std::optional<int> inTime;  // what the work in time earns, if there is any

    int lessPenalty() const { return earned - penalty; }  // may be below 0
    // Is it marked in place of the work in time?
    bool counts() const { return !inTime || lessPenalty() > *inTime; }
};

// What a clone's history showed.
struct History {
    std::string commit;  // the one that was graded, if it was one
    Lateness late = Lateness::no;
    std::optional<int> laterMark;     // what the best work after the deadline would earn
    std::string later;                // describes that, if it is better
    std::vector<std::string> better;  // describes better work, in time or uncommitted
    std::string backdated;            // describes late work whose own date is in time
    std::string trouble;              // why the history cannot be relied on
    bool isNotAClone = false;         // a commit was asked for, but there is no history
    std::optional<LateWork> lateWork;

    bool isMarkedLate() const { return lateWork && lateWork->counts(); }
    int daysCharged() const { return isMarkedLate() ? lateWork->days : 0; }
    int penalty() const { return isMarkedLate() ? lateWork->penalty : 0; }
    // Lateness takes no more than the work earns, so it never costs points for a manual item.
    int afterPenalty(int earned) const { return std::max(0, earned - penalty()); }
};

// Is its code new? It is not if a parent has the same, as after a change to the README or a merge
// that takes one side whole; nor if a rebase made it from an earlier commit.
bool hasNewCode(const Commit& commit, const Commits& commits, const Scorer& score);

// The commits that ended the default branch at the deadline. There are several if partners' work
// was merged only afterwards, or if the branch has been rewritten since the last fetch in time.
CommitList lastCommitsInTime(const Commits& commits, const Deadline& deadline);

struct DueVersion {
    const Commit* chosen = nullptr;  // null if the files are to be graded, or nothing was in time
    History history;
};

// Scores as few versions as it can, since nothing beats `fullScore`.
DueVersion searchHistory(const Commits& commits, const Deadline& deadline, const Scorer& score,
                         int fullScore);

}  // namespace nqlab
