// A Grader with a cache on disk, so that each distinct source is graded only once, however many
// students sent it, whatever they called it, and however often the batch is run.
#pragma once

#include <mutex>

#include "course/git/diff.hpp"
#include "course/marks/grade.hpp"
#include "hosts/linux/play/grader.hpp"

namespace nqlab {

// A score for a mark has any credit for slips. One for a timeline has none, and is shared by
// versions that differ only in their layout and their // comments.
enum class Purpose : std::uint8_t { mark, timeline };

struct ScoredVersion {
    VersionScore score;
    std::optional<Submission> submission;
};

// May be used from several threads.
class CachedGrader {
public:
    // `folder` holds the cache. Results from another lab or another build of nqlab are deleted.
    CachedGrader(const Grader& grader, const fs::path& folder);

    // These two return the grade with what the grader made of the work.
    Grade judge(Grade grade, const FileTree& files);
    Grade refuse(Grade grade, const Refusal& reason) const;

    // Like judge(), but faster: it makes no replay, and searches for a slip only if that can earn
    // points.
    ScoredVersion scoreVersion(const FileTree& files, Purpose purpose);
    // The score that is stored under `key`; or else what `find` gives, which is then stored.
    VersionScore storedScore(const std::string& key, Purpose purpose,
                             const std::function<VersionScore()>& find);

    // What `make` gives for the work, which is stored under `name`. It is "" if the machine fails,
    // so no mark may depend on it. What was "" is made again by the next run.
    std::string storedText(const std::string& name, const Submission& work,
                           const std::function<std::string(GradedWork)>& make);

    // Sets the grade's `isNew` if its work is not what its student had in the last run.
    void compareWithLastRun(Grade& grade);

    // Is it the skeleton, as that is now or as it was earlier?
    bool isBlank(const Submission& work) const;

    const Grader& grader;
    FileTexts skeleton;

private:
    // One file of the cache. A thread locks it while it works out what to store, so that the others
    // wait for that result.
    struct Entry : std::mutex {
        std::string file;
        bool isNew = false;  // it was written in this run

        // "" if it is missing, or was cut short.
        std::string read() const;
        void write(const std::string& text);
    };

    Entry& entryFor(const std::string& key);
    void keepScore(const GradedWork& graded, Purpose purpose);
    void findReport(GradedWork& graded, Grade& grade);

    fs::path folder;
    std::string skeletonCode;
    std::mutex mutex;
    std::map<std::string, Entry> entries;
};

}  // namespace nqlab
