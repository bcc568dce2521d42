#include "course/git/repository.hpp"

#include <fmt/format.h>
#include <git2.h>
#include <git2/sys/odb_backend.h>
#include <sys/stat.h>

#include "engine/base/text.hpp"
#include "engine/upload/file_listing.hpp"
#include "engine/upload/names.hpp"
#include "hosts/linux/upload/archive.hpp"

namespace nqlab {
namespace {

template <class Object>
using GitHandle = std::unique_ptr<Object, void (*)(Object*)>;

void checkGit(int status) {
    if (status >= 0) return;
    const git_error* error = git_error_last();
    const char* reason = error == nullptr ? "no reason given" : error->message;
    throw RepositoryError{"its history is damaged (" + printableLine(reason) + ")", true};
}

// Calls one of libgit2's functions that give an object through their first argument.
template <class Object>
GitHandle<Object> fromGit(void (*release)(Object*), auto make, auto... arguments) {
    Object* object = nullptr;
    checkGit(make(&object, arguments...));
    return {object, release};
}

// A link could lead to someone else's work, and a pipe would never end.
void requireSelfContained(const fs::path& folder) try {
    const RepositoryError leadsElsewhere{"its .git leads elsewhere, and was not followed"};
    if (!fs::is_directory(fs::symlink_status(folder)) ||
        fs::exists(fs::symlink_status(folder / "commondir")))
        throw leadsElsewhere;
    for (fs::recursive_directory_iterator entry(folder); entry != fs::end(entry); ++entry) {
        if (entry->path() == folder / "hooks") {
            entry.disable_recursion_pending();
        } else if (entry->is_symlink() || entry->is_other()) {
            throw leadsElsewhere;
        }
    }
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

FileEntry::Kind kindOfMode(git_filemode_t mode) {
    if (mode == GIT_FILEMODE_TREE) return FileEntry::Kind::folder;
    if (mode == GIT_FILEMODE_COMMIT) return FileEntry::Kind::submodule;
    return S_ISREG(mode) ? FileEntry::Kind::file : FileEntry::Kind::link;
}

// A blob or a tree of the repository.
class GitContents : public FileContents {
public:
    GitContents(git_repository* repository, const git_oid* id, git_filemode_t mode)
        : repository(repository), id(*id), mode(mode) {}

    std::string hash() const { return git_oid_tostr_s(&id); }

    std::uint64_t size() const override {
        std::size_t size = 0;
        git_object_t type = GIT_OBJECT_ANY;
        checkGit(git_odb_read_header(&size, &type, store().get(), &id));
        return size;
    }

    std::optional<std::string> read(std::uint64_t limit) const override {
        if (size() > limit) return std::nullopt;
        const auto object = fromGit(git_odb_object_free, git_odb_read, store().get(), &id);
        return std::string(static_cast<const char*>(git_odb_object_data(object.get())),
                           git_odb_object_size(object.get()));
    }

    void forEachEntry(const EntryVisitor& visit) const override {
        if (S_ISREG(mode)) {
            const std::string bytes = read(limits::archiveBytes).value();
            return ArchiveReader(std::string_view(bytes)).forEachEntry(visit);
        }
        const auto tree = fromGit(git_tree_free, git_tree_lookup, repository, &id);
        for (std::size_t i = 0; i < git_tree_entrycount(tree.get()); i++) {
            const git_tree_entry* entry = git_tree_entry_byindex(tree.get(), i);
            const git_filemode_t entryMode = git_tree_entry_filemode(entry);
            visit({git_tree_entry_name(entry), kindOfMode(entryMode),
                   std::make_shared<GitContents>(repository, git_tree_entry_id(entry), entryMode)});
        }
    }

private:
    GitHandle<git_odb> store() const {
        return fromGit(git_odb_free, git_repository_odb, repository);
    }

    git_repository* repository;
    git_oid id;
    git_filemode_t mode;
};

// A text that is the same for any two commits that hand in these same entries.
std::string keyOf(const FileTree& entries) {
    std::string key;
    for (const FileEntry& entry : entries) {
        const std::string hash = dynamic_cast<const GitContents&>(*entry.contents).hash();
        key += fmt::format("{} {} {}", hash, static_cast<int>(entry.kind), entry.path) + '\0';
    }
    return key;
}

std::string keyWithoutFeedback(const StoredCommit& commit) {
    FileTree entries;
    commit.tree->forEachEntry([&](const FileEntry& entry) {
        if (entry.path != feedbackFile) entries.push_back(entry);
    });
    return keyOf(entries);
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
    if (containsAny(settings, {"promisor=true", "partialclone"}))
        return "it is a partial clone, which lacks older files (clone it without --filter)";
    return error.reason;
} catch (const std::runtime_error&) {
    return error.reason;  // the settings cannot be read, so the first reason is all that is known
}

Repository::Repository(const fs::path& clone)
    : handle(openAlone(clone / ".git")), read(readCommits(*this, clone)) {}

std::optional<StoredCommit> Repository::find(const std::string& id) const {
    git_oid parsed;
    git_commit* commit = nullptr;
    if (id.size() != GIT_OID_HEXSZ || git_oid_fromstr(&parsed, id.c_str()) < 0 ||
        git_commit_lookup(&commit, handle.get(), &parsed) < 0)
        return std::nullopt;
    const GitHandle<git_commit> owner(commit, git_commit_free);
    StoredCommit found{
        git_commit_time(commit), git_commit_message(commit),
        std::make_shared<GitContents>(handle.get(), git_commit_tree_id(commit), GIT_FILEMODE_TREE)};
    for (unsigned i = 0; i < git_commit_parentcount(commit); i++)
        found.parents.emplace_back(git_oid_tostr_s(git_commit_parent_id(commit, i)));
    return found;
}

std::string Repository::studentsCommit(std::string id) const {
    for (std::size_t steps = 0; steps < maxCommits; steps++) {
        const std::optional<StoredCommit> commit = find(id);
        if (!commit || commit->parents.size() > 1 || !commit->message.starts_with("Add feedback"))
            break;
        // Anyone can write that message, so the files decide.
        if (commit->parents.empty()) return keyWithoutFeedback(*commit).empty() ? "" : id;
        const std::optional<StoredCommit> parent = find(commit->parents.front());
        if (!parent || keyWithoutFeedback(*parent) != keyWithoutFeedback(*commit)) break;
        id = commit->parents.front();
    }
    return id;
}

FileTree Repository::filesOf(const Commit& commit) const {
    const std::optional<StoredCommit> stored = find(commit.id);
    checkGit(stored ? 0 : -1);
    return handedInFrom(stored.value().tree);
}

std::string Repository::filesKey(const Commit& commit) const {
    return keyOf(filesOf(commit));
}

}  // namespace nqlab
