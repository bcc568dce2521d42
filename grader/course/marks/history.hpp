// Chooses the commit of a clone to grade, and looks for late or better work in the rest of it.
#pragma once

#include <algorithm>
#include <functional>

#include "course/marks/deadlines.hpp"

namespace nqlab {

struct Commit {
    std::string id = {};
    std::int64_t time = 0;                  // the committer's
    std::vector<std::size_t> parents = {};  // indexes into Commits::all, of those that were read
    std::string branch = {};                // "" for HEAD and its ancestors
};

struct Commits {
    // HEAD and its first parents, newest first; then its other ancestors; then other branches.
    std::vector<Commit> all = {};
    std::string gap = {};  // why some may be missing, as in a shallow clone; "" if none are
};

// What one version of the work would earn.
struct VersionScore {
    std::optional<int> earned = {};  // nothing if it could not be graded
    std::string source = {};         // its reportedWork(), which identifies the version
    std::string status = {};         // its statusId()
    std::string mistake = {};
    std::string stalledAt = {};  // the exercise to work on next
    bool isBug = false;          // as NextStep::isBug() says
};

// Scores a commit, or, for null, the files as they lie in the clone's folder.
using Scorer = std::function<VersionScore(const Commit*)>;

enum class Lateness : std::uint8_t { no, unknown, yes };

// The commit that earns most under the lab's rule for late work.
struct LateWork {
    int days = 0;
    int earned = 0;
    int penalty = 0;
    std::optional<int> inTime = {};  // what the work in time earns, if there is any

    // Is it marked in place of the work in time?
    [[nodiscard]] bool counts() const { return !inTime || earned - penalty > *inTime; }
};

// What a clone's history showed.
struct History {
    std::string commit = {};  // the one that was graded, if it was one
    Lateness late = Lateness::no;
    std::optional<int> laterMark = {};     // what the best work after the deadline would earn
    std::string later = {};                // describes that, if it is better
    std::vector<std::string> better = {};  // describes better work, in time or uncommitted
    std::string trouble = {};              // why the history cannot be relied on
    bool isNotAClone = false;              // a commit was asked for, but there is no history
    std::optional<LateWork> lateWork = {};

    [[nodiscard]] bool isMarkedLate() const { return lateWork && lateWork->counts(); }
    [[nodiscard]] int daysCharged() const { return isMarkedLate() ? lateWork->days : 0; }
    [[nodiscard]] int penalty() const { return isMarkedLate() ? lateWork->penalty : 0; }
    // Lateness takes no more than the work earns, so it never costs points for a manual item.
    [[nodiscard]] int afterPenalty(int earned) const { return std::max(0, earned - penalty()); }
};

// Of HEAD and its ancestors, those in time from which no other in time descends. There are several
// if partners' work was merged only after the deadline.
std::vector<const Commit*> lastCommitsInTime(const Commits& commits, const Deadline& deadline);

struct DueVersion {
    const Commit* chosen = nullptr;  // null if the files are to be graded, or nothing was in time
    History history = {};
};

// Scores as few versions as it can, since nothing beats `fullScore`.
DueVersion searchHistory(const Commits& commits, const Deadline& deadline, const Scorer& score,
                         int fullScore);

}  // namespace nqlab
