// A Grader with a cache on disk, so that each distinct source is graded only once, however many
// students sent it and however often the batch is run.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "host/play/grader.hpp"
#include "instructor/batch/grade.hpp"
#include "instructor/batch/work/work_hash.hpp"

namespace nqlab {

struct GradedUpload {
    Grade grade;
    std::optional<Submission> submission = {};
    std::string replay = {};  // the player's data, if it compiled
    WorkHash work = {};
    bool isNew = false;  // it was graded in this run
};

// What one version of a student's work would earn.
struct VersionScore {
    std::optional<int> earned = {};  // nothing if the grader itself failed
    std::string source = {};         // its reportedWork(), which identifies the version
};

// May be used from several threads.
class CachedGrader {
public:
    // `folder` holds the cache. Results from another lab or another build of nqlab are deleted.
    CachedGrader(const Grader& grader, const fs::path& folder);

    [[nodiscard]] GradedUpload judge(const FileTree& files) const;
    [[nodiscard]] GradedUpload refused(const Refusal& reason) const;

    // Like judge(), but faster: it makes no replay, and searches for a slip only if that can earn
    // points.
    [[nodiscard]] VersionScore scoreVersion(const FileTree& files) const;
    // The same, but the files are not even read if `key`, which must identify them, is in the
    // cache.
    [[nodiscard]] VersionScore scoreVersion(const std::string& key, const FileTree& files) const;

    // Was the work graded in this run, or does it differ from what this student had in the last
    // run?
    [[nodiscard]] bool isNewFor(const std::string& student, const GradedUpload& judged) const;

    [[nodiscard]] int maxScore() const { return blankReport(grader.lab()).maxScore(); }

private:
    // One entry of the cache. It is locked for as long as this object exists.
    class Slot;

    struct Turn {
        std::mutex mutex;
        bool isNew = false;
    };

    [[nodiscard]] Slot scoreSlot(const std::string& subject) const;

    const Grader& grader;
    fs::path folder;
    mutable std::mutex mutex;
    mutable std::map<std::string, Turn> turns;
};

}  // namespace nqlab
