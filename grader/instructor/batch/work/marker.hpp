// Grades each distinct source once, whoever sent it and in whichever run.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "host/play/grader.hpp"
#include "instructor/batch/grade.hpp"
#include "instructor/batch/work/work_hash.hpp"

namespace nqlab {

struct Judged {
    Grade grade;
    std::optional<Submission> submission = {};
    std::string replay = {};  // the player's data, if it compiled
    WorkHash work = {};
    bool isNew = false;  // it was graded in this run
};

// What one version of a student's work would earn.
struct VersionScore {
    std::optional<int> earned = {};  // none after a grader's fault
    std::string source = {};         // as reportedWork() names it
};

// May be used from several threads.
class Marker {
public:
    // Empties `folder` of what another lab or another build of nqlab left there.
    Marker(const Grader& grader, const fs::path& folder);

    [[nodiscard]] Judged judge(const FileTree& files) const;
    [[nodiscard]] Judged refused(const Refusal& reason) const;

    // Quicker, with no replay, and no search for a slip unless that earns credit.
    [[nodiscard]] VersionScore scoreVersion(const FileTree& files) const;
    // The same, but files that are known by `key` are not even read.
    [[nodiscard]] VersionScore scoreVersion(const std::string& key, const FileTree& files) const;

    // Was it graded in this run, or is it other work than that student had in the last?
    [[nodiscard]] bool isNewFor(const std::string& student, const Judged& judged) const;

    [[nodiscard]] int maxScore() const { return blankReport(grader.lab()).maxScore(); }

private:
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
