// Reads a student's git clone with libgit2. The clone is untrusted, so only its objects and
// branches are read: its settings, hooks, filters and links are ignored.
#pragma once

#include <memory>

#include "host/upload/disk.hpp"

struct git_repository;

namespace nqlab {

// The history is damaged, or of a kind that is not read. It is not a std::exception, so that the
// grading pipeline, which reads a commit's files as it goes, lets it through.
struct RepositoryError {
    std::string reason;
};

struct Commit {
    enum class Place : std::uint8_t {
        line,    // HEAD, or one of its first parents
        merged,  // an ancestor of HEAD through a merge
        branch,  // only on another branch
    };

    std::string id;
    std::int64_t time = 0;  // the committer's
    Place place = Place::line;
    std::string branch = {};  // if it is on another
};

class Repository {
public:
    explicit Repository(const fs::path& clone);

    // Sorted by Commit::Place. Those on HEAD's line come newest first.
    [[nodiscard]] const std::vector<Commit>& commits() const { return all; }
    // Why some commits may be missing, as in a shallow clone; "" if the history is whole.
    [[nodiscard]] const std::string& gap() const { return missing; }

    // What a commit hands in. The tree must not outlive the repository.
    [[nodiscard]] FileTree filesOf(const Commit& commit) const;
    // A text that is the same for any two commits that hand in the same files.
    [[nodiscard]] std::string filesKey(const Commit& commit) const;

private:
    void readCommits(bool isShallow);

    std::unique_ptr<git_repository, void (*)(git_repository*)> handle;
    std::vector<Commit> all;
    std::string missing;
};

}  // namespace nqlab
