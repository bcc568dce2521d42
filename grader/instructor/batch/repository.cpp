#include "instructor/batch/repository.hpp"

#include <git2.h>
#include <git2/sys/odb_backend.h>
#include <git2/sys/repository.h>
#include <sys/stat.h>

#include <algorithm>
#include <deque>
#include <map>

#include "core/base/text.hpp"
#include "core/source/file_listing.hpp"
#include "host/upload/archive.hpp"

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

// With settings and an object store of our own, so that no include or alternate is followed.
GitHandle<git_repository> openAlone(const fs::path& folder) {
    static const int started = git_libgit2_init();
    checkGit(started);
    requireSelfContained(folder);
    auto repository = fromGit(git_repository_free, git_repository_open_bare, folder.c_str());
    checkGit(git_repository_set_config(repository.get(),
                                       fromGit(git_config_free, git_config_new).get()));
    const auto store = fromGit(git_odb_free, git_odb_new);
    const fs::path objects = folder / "objects";
    git_odb_backend* backend = nullptr;
    checkGit(git_odb_backend_pack(&backend, objects.c_str()));
    checkGit(git_odb_add_backend(store.get(), backend, 2));
    checkGit(git_odb_backend_loose(&backend, objects.c_str(), -1, 0, 0, 0));
    checkGit(git_odb_add_backend(store.get(), backend, 1));
    checkGit(git_repository_set_odb(repository.get(), store.get()));
    return repository;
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

// The tips of all branches, here and at the origin, by their short names.
std::vector<std::pair<std::string, git_oid>> branchesOf(git_repository* repository) {
    const auto iterator =
        fromGit(git_reference_iterator_free, git_reference_iterator_new, repository);
    std::vector<std::pair<std::string, git_oid>> tips;
    git_reference* next = nullptr;
    while (git_reference_next(&next, iterator.get()) == 0) {
        const GitHandle<git_reference> reference(next, git_reference_free);
        const bool isBranch =
            git_reference_is_branch(next) != 0 || git_reference_is_remote(next) != 0;
        if (isBranch && git_reference_target(next) != nullptr)
            tips.emplace_back(printableLine(git_reference_shorthand(next)),
                              *git_reference_target(next));
    }
    std::sort(tips.begin(), tips.end(), [](auto& a, auto& b) { return a.first < b.first; });
    return tips;
}

git_oid headOf(git_repository* repository) {
    git_oid head;
    if (git_reference_name_to_id(&head, repository, "HEAD") == 0) return head;
    const auto reference = fromGit(git_reference_free, git_reference_lookup, repository, "HEAD");
    const char* target = git_reference_symbolic_target(reference.get());
    std::vector<std::string> branches;
    for (const auto& [name, tip] : branchesOf(repository)) branches.push_back(name);
    if (branches.empty() || target == nullptr) throw RepositoryError{"it has no commits", true};
    throw RepositoryError{
        "its HEAD names the branch " + printableLine(replaceAll(target, "refs/heads/", "")) +
        ", which does not exist (check out one of " + joinWithAnd(branches, 5) + ")"};
}

// libgit2's own walk gives up at the first commit that is missing.
Commits readCommits(git_repository* repository, const std::string& causeOfGap) {
    Commits commits;
    std::map<std::string, std::size_t> indexes;
    std::vector<std::pair<std::size_t, std::string>> parents;
    const auto follow = [&](const git_oid& tip, const std::string& branch) {
        for (std::deque<git_oid> next = {tip}; !next.empty();) {
            const git_oid id = next.front();
            next.pop_front();
            if (indexes.contains(git_oid_tostr_s(&id))) continue;
            git_commit* found = nullptr;
            if (commits.all.size() == maxCommits) {
                commits.gap =
                    "only its newest " + std::to_string(maxCommits) + " commits were read";
            } else if (git_commit_lookup(&found, repository, &id) < 0) {
                commits.gap = causeOfGap;
            }
            if (found == nullptr) continue;
            const GitHandle<git_commit> commit(found, git_commit_free);
            for (unsigned i = 0; i < git_commit_parentcount(found); i++) {
                next.insert(i == 0 ? next.begin() : next.end(), *git_commit_parent_id(found, i));
                parents.emplace_back(commits.all.size(),
                                     git_oid_tostr_s(git_commit_parent_id(found, i)));
            }
            indexes[git_oid_tostr_s(&id)] = commits.all.size();
            commits.all.push_back({git_oid_tostr_s(&id), git_commit_time(found), {}, branch});
        }
    };
    follow(headOf(repository), "");
    if (commits.all.empty()) throw RepositoryError{commits.gap};
    for (const auto& [name, tip] : branchesOf(repository)) follow(tip, name);
    for (const auto& [child, parent] : parents) {
        if (indexes.contains(parent)) commits.all[child].parents.push_back(indexes.at(parent));
    }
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
    : handle(openAlone(clone / ".git")),
      read(readCommits(
          handle.get(),
          fs::exists(clone / ".git/shallow")
              ? "the clone is shallow"
              : causeOf({"its history is damaged (a commit is missing)", true}, clone))) {}

FileTree Repository::filesOf(const Commit& commit) const {
    git_oid id;
    checkGit(git_oid_fromstr(&id, commit.id.c_str()));
    const auto object = fromGit(git_commit_free, git_commit_lookup, handle.get(), &id);
    return handedInFrom(std::make_shared<GitContents>(
        handle.get(), *git_commit_tree_id(object.get()), FileEntry::Kind::folder));
}

std::string Repository::filesKey(const Commit& commit) const {
    std::string key;
    for (const FileEntry& entry : filesOf(commit)) {
        const std::string hash = dynamic_cast<const GitContents&>(*entry.contents).hash();
        key += join({hash, std::to_string(static_cast<int>(entry.kind)), entry.path}, " ") + '\0';
    }
    return key;
}

}  // namespace nqlab
