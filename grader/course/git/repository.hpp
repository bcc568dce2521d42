// Reads a student's git clone with libgit2. The clone is untrusted, so only its objects and
// branches are read: its settings, hooks, filters and links are ignored.
#pragma once

#include <memory>

#include "course/marks/history.hpp"
#include "hosts/linux/upload/disk.hpp"

struct git_repository;

namespace nqlab {

// The history is damaged, or of a kind that is not read. It is not a std::exception, so that the
// grading pipeline, which reads a commit's files as it goes, lets it through.
struct RepositoryError {
    std::string reason;
    bool seemsDamaged = false;
};

// What to tell the instructor. A repository that seems damaged may only be of an unusual kind.
std::string causeOf(const RepositoryError& error, const fs::path& clone);

class Repository {
public:
    explicit Repository(const fs::path& clone);

    // There is at least one.
    [[nodiscard]] const Commits& commits() const { return read; }

    // What a commit hands in. The tree must not outlive the repository.
    [[nodiscard]] FileTree filesOf(const Commit& commit) const;
    // A text that is the same for any two commits that hand in the same files.
    [[nodiscard]] std::string filesKey(const Commit& commit) const;

private:
    std::unique_ptr<git_repository, void (*)(git_repository*)> handle;
    Commits read;
};

}  // namespace nqlab
