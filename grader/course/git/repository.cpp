#include "course/git/repository.hpp"

#include <git2.h>
#include <git2/sys/odb_backend.h>
#include <sys/stat.h>

#include <algorithm>
#include <deque>
#include <map>

#include "course/git/branches.hpp"
#include "course/marks/fetches.hpp"
#include "engine/base/text.hpp"
#include "engine/upload/file_listing.hpp"
#include "engine/upload/names.hpp"
#include "hosts/linux/upload/archive.hpp"

namespace nqlab {
namespace {

constexpr std::size_t maxCommits = 5000;

template <class Object>
using GitHandle = std::unique_ptr<Object, void (*)(Object*)>;

void checkGit(int status) {
    if (status >= 0) return;
    const git_error* error = git_error_last();
    throw RepositoryError{"its history is damaged (" +
                              printableLine(error == nullptr ? "no reason given" : error->message) +
                              ")",
                          true};
}

// Calls one of libgit2's functions that give an object through their first argument.
template <class Object, class Make, class... Arguments>
GitHandle<Object> fromGit(void (*release)(Object*), Make make, Arguments... arguments) {
    Object* object = nullptr;
    checkGit(make(&object, arguments...));
    return {object, release};
}

// A link could lead to someone else's work, and a pipe would never end.
void requireSelfContained(const fs::path& folder) try {
    bool isPlain = fs::is_directory(fs::symlink_status(folder)) &&
                   !fs::exists(fs::symlink_status(folder / "commondir"));
    auto entry =
        isPlain ? fs::recursive_directory_iterator(folder) : fs::recursive_directory_iterator();
    for (; entry != fs::end(entry); ++entry) {
        if (entry.depth() == 0 && entry->path().filename() == "hooks") {
            entry.disable_recursion_pending();
        } else if (entry->is_symlink() || !(entry->is_regular_file() || entry->is_directory())) {
            isPlain = false;
        }
    }
    if (!isPlain) throw RepositoryError{"its .git leads elsewhere, and was not followed"};
} catch (const fs::filesystem_error& error) {
    throw RepositoryError{"its .git cannot be read (" + error.code().message() + ")"};
}

// libgit2 gets only the objects, so it reads no setting and follows no alternate.
GitHandle<git_repository> openAlone(const fs::path& folder) {
    static const int started = git_libgit2_init();
    checkGit(started);
    requireSelfContained(folder);
    const auto store = fromGit(git_odb_free, git_odb_new);
    const fs::path objects = folder / "objects";
    git_odb_backend* backend = nullptr;
    checkGit(git_odb_backend_pack(&backend, objects.c_str()));
    checkGit(git_odb_add_backend(store.get(), backend, 2));
    checkGit(git_odb_backend_loose(&backend, objects.c_str(), -1, 0, 0, 0));
    checkGit(git_odb_add_backend(store.get(), backend, 1));
    return fromGit(git_repository_free, git_repository_wrap_odb, store.get());
}

// A blob or a tree of the repository.
class GitContents : public FileContents {
public:
    GitContents(git_repository* repository, const git_oid& id, FileEntry::Kind kind)
        : repository(repository), id(id), kind(kind) {}

    [[nodiscard]] std::string hash() const { return git_oid_tostr_s(&id); }

    [[nodiscard]] std::uint64_t size() const override {
        std::size_t size = 0;
        git_object_t type = GIT_OBJECT_ANY;
        checkGit(git_odb_read_header(&size, &type, store().get(), &id));
        return size;
    }

    [[nodiscard]] std::optional<std::string> read(std::uint64_t limit) const override {
        if (size() > limit) return std::nullopt;
        const auto object = fromGit(git_odb_object_free, git_odb_read, store().get(), &id);
        return std::string(static_cast<const char*>(git_odb_object_data(object.get())),
                           git_odb_object_size(object.get()));
    }

    void forEachEntry(const EntryVisitor& visit) const override {
        if (kind == FileEntry::Kind::file) {
            const std::string bytes = read(limits::archiveBytes).value();
            return ArchiveReader(std::string_view(bytes)).forEachEntry(visit);
        }
        const auto tree = fromGit(git_tree_free, git_tree_lookup, repository, &id);
        for (std::size_t i = 0; i < git_tree_entrycount(tree.get()); i++) {
            const git_tree_entry* entry = git_tree_entry_byindex(tree.get(), i);
            const FileEntry::Kind entryKind = kindOfMode(git_tree_entry_filemode(entry));
            visit(
                {git_tree_entry_name(entry), entryKind,
                 std::make_shared<GitContents>(repository, *git_tree_entry_id(entry), entryKind)});
        }
    }

private:
    static FileEntry::Kind kindOfMode(git_filemode_t mode) {
        if (mode == GIT_FILEMODE_TREE) return FileEntry::Kind::folder;
        if (mode == GIT_FILEMODE_COMMIT) return FileEntry::Kind::submodule;
        return S_ISREG(mode) ? FileEntry::Kind::file : FileEntry::Kind::link;
    }

    [[nodiscard]] GitHandle<git_odb> store() const {
        return fromGit(git_odb_free, git_repository_odb, repository);
    }

    git_repository* repository;
    git_oid id;
    FileEntry::Kind kind;
};

// Null if it is missing or damaged.
GitHandle<git_commit> findCommit(git_repository* repository, const std::string& id) {
    git_oid parsed;
    git_commit* found = nullptr;
    if (id.size() == GIT_OID_HEXSZ && git_oid_fromstr(&parsed, id.c_str()) == 0)
        git_commit_lookup(&found, repository, &parsed);
    return {found, git_commit_free};
}

std::vector<std::string> parentsOf(const git_commit* commit) {
    std::vector<std::string> ids;
    for (unsigned i = 0; i < git_commit_parentcount(commit); i++)
        ids.emplace_back(git_oid_tostr_s(git_commit_parent_id(commit, i)));
    return ids;
}

// A text that is the same for any two commits that hand in these same entries.
std::string keyOf(const FileTree& entries) {
    std::string key;
    for (const FileEntry& entry : entries) {
        const std::string hash = dynamic_cast<const GitContents&>(*entry.contents).hash();
        key += join({hash, std::to_string(static_cast<int>(entry.kind)), entry.path}, " ") + '\0';
    }
    return key;
}

// Reads a clone's commits, apart from those in which the instructor returned feedback.
class CommitReader {
public:
    CommitReader(git_repository* repository, std::string causeOfGap)
        : repository(repository), causeOfGap(std::move(causeOfGap)) {}

    // libgit2's own walk gives up at the first commit that is missing.
    void follow(const std::string& tip, const std::string& branch) {
        for (std::deque<std::string> next = {studentsCommit(tip)}; !next.empty();
             next.pop_front()) {
            const std::string id = next.front();
            if (id.empty() || indexes.contains(id)) continue;
            const GitHandle<git_commit> commit = findCommit(repository, id);
            if (!commit || commits.all.size() == maxCommits) {
                commits.gap =
                    commit ? "only its newest " + std::to_string(maxCommits) + " commits were read"
                           : causeOfGap;
                continue;
            }
            std::vector<std::string>& parents = parentIds.emplace_back(parentsOf(commit.get()));
            for (std::string& parent : parents) {
                parent = studentsCommit(parent);
                next.insert(&parent == parents.data() ? next.begin() + 1 : next.end(), parent);
            }
            indexes[id] = commits.all.size();
            commits.all.push_back({id, git_commit_time(commit.get()), {}, branch});
        }
    }

    // The commit itself or, if it only returns feedback, the one that it was added to; "" if
    // that was an empty repository.
    [[nodiscard]] std::string studentsCommit(const std::string& id) const {
        std::string found = id;
        for (std::size_t steps = 0; steps < maxCommits; steps++) {
            const GitHandle<git_commit> commit = findCommit(repository, found);
            if (!commit || !returnsFeedback(commit.get())) break;
            found = parentsOf(commit.get()).empty() ? "" : parentsOf(commit.get()).front();
        }
        return found;
    }

    [[nodiscard]] Commits finish() {
        for (std::size_t i = 0; i < commits.all.size(); i++) {
            for (const std::string& parent : parentIds[i]) {
                if (indexes.contains(parent)) commits.all[i].parents.push_back(indexes.at(parent));
            }
        }
        return commits;
    }

private:
    // Anyone can write that message, so the files decide.
    [[nodiscard]] bool returnsFeedback(const git_commit* commit) const {
        if (git_commit_parentcount(commit) > 1 ||
            !std::string_view(git_commit_message(commit)).starts_with("Add feedback"))
            return false;
        if (parentsOf(commit).empty()) return keyWithoutFeedback(commit).empty();
        const GitHandle<git_commit> parent = findCommit(repository, parentsOf(commit).front());
        return parent && keyWithoutFeedback(parent.get()) == keyWithoutFeedback(commit);
    }

    [[nodiscard]] std::string keyWithoutFeedback(const git_commit* commit) const {
        FileTree entries;
        GitContents(repository, *git_commit_tree_id(commit), FileEntry::Kind::folder)
            .forEachEntry([&](const FileEntry& entry) {
                if (entry.path != feedbackFile) entries.push_back(entry);
            });
        return keyOf(entries);
    }

    git_repository* repository;
    std::string causeOfGap;
    Commits commits;
    std::map<std::string, std::size_t> indexes;
    std::vector<std::vector<std::string>> parentIds;  // for each of the commits
};

void requireHead(const Branches& branches) {
    if (!branches.head.empty()) return;
    if (branches.tips.empty() || branches.headBranch.empty())
        throw RepositoryError{"it has no commits", true};
    std::vector<std::string> names;
    for (const auto& [name, tip] : branches.tips) names.push_back(name);
    throw RepositoryError{"its HEAD names the branch " + branches.headBranch +
                          ", which does not exist (check out one of " + joinWithAnd(names, 5) +
                          ")"};
}

Commits readCommits(git_repository* repository, const fs::path& clone) {
    const Branches branches = readBranches(clone / ".git");
    requireHead(branches);
    const std::string causeOfGap =
        fs::exists(clone / ".git/shallow")
            ? "the clone is shallow"
            : causeOf({"its history is damaged (a commit is missing)", true}, clone);
    if (!findCommit(repository, branches.head)) throw RepositoryError{causeOfGap};
    FetchRecord record = readFetchRecord(readIfThere(clone / ".git/nqlab-fetches").value_or(""));

    CommitReader reader(repository, causeOfGap);
    if (reader.studentsCommit(branches.head).empty()) throw RepositoryError{"it has no commits"};
    reader.follow(branches.head, "");
    std::vector<Tip> otherTips;
    for (const auto& [name, tip] : branches.tips) otherTips.push_back({tip, name});
    for (auto fetch = record.fetches.rbegin(); fetch != record.fetches.rend(); ++fetch) {
        for (Tip& tip : fetch->tips) {
            tip.commit = reader.studentsCommit(tip.commit);
            if (tip.branch.empty()) reader.follow(tip.commit, "");
            otherTips.push_back(tip);
        }
    }
    for (const Tip& tip : otherTips) reader.follow(tip.commit, tip.branch);
    Commits commits = reader.finish();
    dateByFetches(commits, record.fetches);
    if (!record.isWhole && commits.gap.empty())
        commits.gap = "some lines of its record of fetches are damaged";
    return commits;
}

}  // namespace

std::string causeOf(const RepositoryError& error, const fs::path& clone) try {
    if (!error.seemsDamaged) return error.reason;
    const fs::path git = clone / ".git";
    const std::string settings = lowerCase(withoutBlanks(readIfThere(git / "config").value_or("")));
    if (contains(settings, "objectformat=sha256"))
        return "it is a SHA-256 repository, which nqlab cannot read";
    if (contains(settings, "refstorage=reftable"))
        return "it is a reftable repository, which nqlab cannot read";
    if (fs::exists(git / "objects/info/alternates"))
        return "it is a shared clone, whose history is kept in another (clone it without --shared "
               "or --reference)";
    if (contains(settings, "promisor=true") || contains(settings, "partialclone"))
        return "it is a partial clone, which lacks older files (clone it without --filter)";
    return error.reason;
} catch (const std::runtime_error&) {
    return error.reason;
}

Repository::Repository(const fs::path& clone)
    : handle(openAlone(clone / ".git")), read(readCommits(handle.get(), clone)) {}

FileTree Repository::filesOf(const Commit& commit) const {
    const GitHandle<git_commit> object = findCommit(handle.get(), commit.id);
    checkGit(object ? 0 : -1);
    return handedInFrom(std::make_shared<GitContents>(
        handle.get(), *git_commit_tree_id(object.get()), FileEntry::Kind::folder));
}

std::string Repository::filesKey(const Commit& commit) const {
    return keyOf(filesOf(commit));
}

}  // namespace nqlab
