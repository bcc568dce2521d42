// A Grader with a cache on disk, so that each distinct source is graded only once, however many
// students sent it, whatever they called it, and however often the batch is run.
#pragma once

#include <mutex>

#include "course/marks/result.hpp"
#include "hosts/linux/play/grader.hpp"

namespace nqlab {

// A score for a mark has any credit for slips. One for a timeline has none, and is shared by
// versions that differ only in their layout and their // comments.
enum class Purpose : std::uint8_t { mark, timeline };

// May be used from several threads.
class CachedGrader {
public:
    // `folder` holds the cache. Results from another lab or another build of nqlab are deleted.
    CachedGrader(const Grader& grader, const fs::path& folder);

    [[nodiscard]] Judged judge(const FileTree& files) const;
    [[nodiscard]] Judged refused(const Refusal& reason) const;

    [[nodiscard]] GradedWork receive(const FileTree& files) const { return grader.receive(files); }

    // Like judge(), but faster: it makes no replay, and searches for a slip only if that can earn
    // points.
    [[nodiscard]] VersionScore scoreVersion(const FileTree& files, GradedWork& received,
                                            Purpose purpose) const;
    [[nodiscard]] VersionScore scoreVersion(const FileTree& files, Purpose purpose) const;
    // The same, but the files are not even read if `key`, which must identify them, is in the
    // cache.
    [[nodiscard]] VersionScore scoreVersion(const std::string& key, const FileTree& files,
                                            Purpose purpose) const;

    // These two give "" if the work does not build, or the machine fails. No mark depends on them.
    // The quizData() of an oral check.
    [[nodiscard]] std::string interviewData(const Submission& work, int seed) const;
    // The replayData() of the work's first failure, with nothing of its code.
    [[nodiscard]] std::string namelessReplay(const Submission& work) const;

    // Was the work graded in this run, or does it differ from what this student had in the last
    // run?
    [[nodiscard]] bool isNewFor(const std::string& student, const Judged& judged) const;

    [[nodiscard]] int maxScore() const { return blankReport(grader.lab()).maxScore(); }

private:
    // One entry of the cache. It is locked for as long as this object exists.
    class Slot;

    struct Turn {
        std::mutex mutex;
        bool isNew = false;
    };

    [[nodiscard]] Slot scoreSlot(const std::string& subject, Purpose purpose) const;
    void keepScore(const GradedWork& graded, Purpose purpose) const;
    [[nodiscard]] std::string madeFromBuild(
        const std::string& subject, const Submission& work,
        const std::function<std::string(const GradedWork&)>& make) const;
    [[nodiscard]] Judged judgeSubmission(GradedWork& graded) const;

    const Grader& grader;
    fs::path folder;
    mutable std::mutex mutex;
    mutable std::map<std::string, Turn> turns;
};

}  // namespace nqlab
