// A stranger's clone, read with libgit2. Only its objects and branches are read: no setting, hook,
// filter or link of its own is followed.
#pragma once

#include <memory>
#include <stdexcept>

#include "host/upload/listing.hpp"

struct git_repository;

namespace nqlab {

// The history is damaged, or of a kind that is not read.
struct RepositoryError : std::runtime_error {
    using std::runtime_error::runtime_error;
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

    // The same for any two commits that would hand in the same files.
    [[nodiscard]] std::string filesKey(const Commit& commit) const;
    // What folderParts() would find in a checkout. The files get numbers for names in `scratch`.
    [[nodiscard]] std::vector<UploadPart> checkOut(const Commit& commit,
                                                   const fs::path& scratch) const;

private:
    void readCommits(bool isShallow);

    std::unique_ptr<git_repository, void (*)(git_repository*)> handle;
    std::vector<Commit> all;
    std::string missing;
};

}  // namespace nqlab
