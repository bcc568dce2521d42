// A stranger's clone, read with libgit2. Only its objects and branches are read: no setting, hook,
// filter or link of its own is followed.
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
        line,    // HEAD, and its first parents
        merged,  // into that line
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

    // In the order of their places, and the line from its newest.
    [[nodiscard]] const std::vector<Commit>& commits() const { return all; }
    // Why those may not be all, or "".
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
