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

// A link could lead to someone else's work, and a pipe would never end.
bool isSelfContained(const fs::path& git) try {
    if (!fs::is_directory(fs::symlink_status(git)) ||
        fs::exists(fs::symlink_status(git / "commondir")))
        return false;
    for (fs::recursive_directory_iterator entry(git); entry != fs::end(entry); ++entry) {
        if (entry->path() == git / "hooks") {
            entry.disable_recursion_pending();
        } else if (entry->is_symlink() || entry->is_other()) {
            return false;
        }
    }
    return true;
} catch (const fs::filesystem_error& error) {
    throw UsageError("its .git cannot be read (" + error.code().message() + ")");
}

}  // namespace

// libgit2 gets only the objects of a .git, so it reads no setting and follows no alternate.
struct ObjectStore {
    explicit ObjectStore(const fs::path& git) : git(git) {
        if (!isSelfContained(git))
            throw UsageError("its .git leads elsewhere, and was not followed");
        static const int started = git_libgit2_init();
        check(started);
        objects = get(git_odb_free, git_odb_new);
        const fs::path folder = git / "objects";
        git_odb_backend* backend = nullptr;
        check(git_odb_backend_pack(&backend, folder.c_str()));
        check(git_odb_add_backend(objects.get(), backend, 2));
        check(git_odb_backend_loose(&backend, folder.c_str(), -1, 0, 0, 0));
        check(git_odb_add_backend(objects.get(), backend, 1));
        repository = get(git_repository_free, git_repository_wrap_odb, objects.get());
    }

    // Takes what one of libgit2's functions has returned.
    void check(int status) {
        if (status >= 0) return;
        const git_error* error = git_error_last();
        const char* reason = error == nullptr ? "no reason given" : error->message;
        damage = causeOfDamage("its history is damaged (" + printableLine(reason) + ")", git);
        throw UsageError(damage);
    }

    // Calls one of libgit2's functions that give an object through their first argument.
    template <class Object>
    std::shared_ptr<Object> get(void (*release)(Object*), auto make, auto... arguments) {
        Object* object = nullptr;
        check(make(&object, arguments...));
        return {object, release};
    }

    fs::path git;
    std::shared_ptr<git_odb> objects;
    std::shared_ptr<git_repository> repository;
    std::string damage;  // for Repository::throwIfDamaged()
};

namespace {

FileEntry::Kind kindOfMode(git_filemode_t mode) {
    if (mode == GIT_FILEMODE_TREE) return FileEntry::Kind::folder;
    if (mode == GIT_FILEMODE_COMMIT) return FileEntry::Kind::submodule;
    return S_ISREG(mode) ? FileEntry::Kind::file : FileEntry::Kind::link;
}

// A blob or a tree of the repository.
class GitContents : public FileContents {
public:
    GitContents(ObjectStore& store, const git_oid* id, git_filemode_t mode)
        : store(store), id(*id), mode(mode) {}

    std::string hash() const { return git_oid_tostr_s(&id); }

    std::uint64_t size() const override {
        std::size_t size = 0;
        git_object_t type = GIT_OBJECT_ANY;
        store.check(git_odb_read_header(&size, &type, store.objects.get(), &id));
        return size;
    }

    std::optional<std::string> read(std::uint64_t limit) const override {
        if (size() > limit) return std::nullopt;
        const auto object = store.get(git_odb_object_free, git_odb_read, store.objects.get(), &id);
        return std::string(static_cast<const char*>(git_odb_object_data(object.get())),
                           git_odb_object_size(object.get()));
    }

    void forEachEntry(const EntryVisitor& visit) const override {
        if (S_ISREG(mode)) {
            const std::string bytes = read(limits::archiveBytes).value();
            return ArchiveReader(std::string_view(bytes)).forEachEntry(visit);
        }
        const auto tree = store.get(git_tree_free, git_tree_lookup, store.repository.get(), &id);
        for (std::size_t i = 0; i < git_tree_entrycount(tree.get()); i++) {
            const git_tree_entry* entry = git_tree_entry_byindex(tree.get(), i);
            const git_filemode_t entryMode = git_tree_entry_filemode(entry);
            visit({git_tree_entry_name(entry), kindOfMode(entryMode),
                   std::make_shared<GitContents>(store, git_tree_entry_id(entry), entryMode)});
        }
    }

private:
    ObjectStore& store;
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

Repository::Repository(const fs::path& clone)
    : store(std::make_shared<ObjectStore>(clone / ".git")), read(readCommits(*this, store->git)) {}

std::optional<StoredCommit> Repository::find(const std::string& id) const {
    git_oid parsed;
    git_commit* commit = nullptr;
    if (id.size() != GIT_OID_HEXSZ || git_oid_fromstr(&parsed, id.c_str()) < 0 ||
        git_commit_lookup(&commit, store->repository.get(), &parsed) < 0)
        return std::nullopt;
    const std::shared_ptr<git_commit> owner(commit, git_commit_free);
    StoredCommit found{
        git_commit_time(commit), git_commit_message(commit),
        std::make_shared<GitContents>(*store, git_commit_tree_id(commit), GIT_FILEMODE_TREE)};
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
    if (!stored) throw UsageError("its history is damaged (a commit is missing)");
    FileTree files = handedInFrom(stored->tree);
    throwIfDamaged();
    return files;
}

void Repository::throwIfDamaged() const {
    if (!store->damage.empty()) throw UsageError(std::exchange(store->damage, ""));
}

std::string Repository::filesKey(const Commit& commit) const {
    return keyOf(filesOf(commit));
}

}  // namespace nqlab
