// Reads a student's git clone with libgit2. The clone is untrusted, so only its objects and
// branches are read: its settings, hooks, filters and links are ignored.
#pragma once

#include "course/marks/history.hpp"
#include "hosts/linux/upload/disk.hpp"

struct git_repository;

namespace nqlab {

// No more of a clone's commits are read.
constexpr std::size_t maxCommits = 5000;

// The history is damaged, or of a kind that is not read. It is not a std::exception, so that the
// grading pipeline, which reads a commit's files as it goes, lets it through.
struct RepositoryError {
    std::string reason;
    bool seemsDamaged = false;
};

// What to tell the instructor. A repository that seems damaged may only be of an unusual kind.
std::string causeOf(const RepositoryError& error, const fs::path& clone);

// A commit as git has it.
struct StoredCommit {
    std::int64_t time = 0;
    std::string message;
    std::shared_ptr<const FileContents> tree;
    std::vector<std::string> parents;
};

class Repository {
public:
    explicit Repository(const fs::path& clone);

    // There is at least one.
    const Commits& commits() const { return read; }

    // What a commit hands in. The tree must not outlive the repository.
    FileTree filesOf(const Commit& commit) const;
    // A text that is the same for any two commits that hand in the same files.
    std::string filesKey(const Commit& commit) const;

    // Nothing if it is missing or damaged.
    std::optional<StoredCommit> find(const std::string& id) const;
    // The commit itself or, if it only returns the instructor's feedback, the one that it was added
    // to; "" if that was an empty repository.
    std::string studentsCommit(std::string id) const;

private:
    std::unique_ptr<git_repository, void (*)(git_repository*)> handle;
    Commits read;
};

// What Repository::commits() gives: all but the commits that only return feedback.
Commits readCommits(const Repository& repository, const fs::path& clone);

}  // namespace nqlab
