// A student's versions over time, from a clone's commits or from the site's history. Students
// control both, so no mark depends on a timeline.
#pragma once

#include "course/marks/history.hpp"
#include "engine/model/submission.hpp"
#include "engine/score/report.hpp"
#include "engine/upload/file_listing.hpp"

namespace nqlab {

// One version, before it is graded.
struct Snapshot {
    std::int64_t time = 0;
    std::string commit;  // "" if it is from the site
    FileTree files;
};

struct Snapshots {
    std::vector<Snapshot> all;  // oldest first
    std::string trouble;        // why some may be missing
};

// The commits that have new code, oldest first. A commit comes after its parents
// whatever its date. The newest are scored first, since `score` may give up.
CommitList commitsWithNewCode(const Commits& commits, const Scorer& score);

// The versions in an upload's files of the format nqlab/history/1. Their scores are not read.
Snapshots handedInVersions(const FileTree& upload);

struct TimelineEntry {
    std::string time;  // as Timestamp::text() gives it
    std::string commit;
    VersionScore score;    // with no credit for slips
    bool isBlank = false;  // it is the skeleton

    std::string day() const { return time.substr(0, time.find('T')); }
    bool isGraded() const { return score.status == statusId(Status::graded); }
};

using TimelineEntries = std::vector<TimelineEntry>;

struct Timeline {
    TimelineEntries entries;  // oldest first
    // Their newest work: the files as they lie, or a clone's last entry if it has nothing
    // uncommitted.
    VersionScore now;
    std::optional<Submission> newest;
    bool isExample = false;  // that work was chosen to show its mistake to the class
    // Their files are more than the skeleton, and match no entry, so they have no time.
    bool hasUntimedWork = false;
    std::string trouble;
};

// C++ without its indentation, blank lines and // comments. Two texts that give the same result
// compile alike. That is not so for a codeHash(), which would miss a comment that is never closed.
std::string withoutLayout(std::string_view source);

// A time that a student gave, in the class's zone. One that is no date gets the nearest that is.
std::string timelineTime(std::int64_t seconds, const Zone& zone);

}  // namespace nqlab
