// Reads a student's git clone with libgit2. The clone is untrusted, so only its objects and
// branches are read: its settings, hooks, filters and links are ignored.
#pragma once

#include "course/marks/history.hpp"
#include "hosts/linux/upload/disk.hpp"

namespace nqlab {

// No more of a clone's commits are read.
constexpr std::size_t maxCommits = 5000;

// What to tell the instructor of a .git that seems damaged: `symptom`, unless it is only of a kind
// that nqlab cannot read.
std::string causeOfDamage(const std::string& symptom, const fs::path& git);

// A commit as git has it.
struct StoredCommit {
    std::int64_t time = 0;
    std::string message;
    std::shared_ptr<const FileContents> tree;
    std::vector<std::string> parents;
};

struct ObjectStore;

// Throws a UsageError, whose message is for the instructor, if the history cannot be read.
class Repository {
public:
    explicit Repository(const fs::path& clone);

    // There is at least one.
    const Commits& commits() const { return read; }

    // What a commit hands in. The tree must not outlive the repository.
    FileTree filesOf(const Commit& commit) const;
    // A text that is the same for any two commits that hand in the same files.
    std::string filesKey(const Commit& commit) const;

    // A commit's files are read only as the grader needs them, and it makes a report of any
    // exception. So call this before using such a report: it throws if a file could not be read
    // since the last call.
    void throwIfDamaged() const;

    // Nothing if it is missing or damaged.
    std::optional<StoredCommit> find(const std::string& id) const;
    // The commit itself or, if it only returns the instructor's feedback, the one that it was added
    // to; "" if that was an empty repository.
    std::string studentsCommit(std::string id) const;

private:
    std::shared_ptr<ObjectStore> store;
    Commits read;
};

// What Repository::commits() gives: all but the commits that only return feedback.
Commits readCommits(const Repository& repository, const fs::path& git);

}  // namespace nqlab
