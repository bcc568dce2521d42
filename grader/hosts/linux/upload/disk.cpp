#include "hosts/linux/upload/disk.hpp"

#include <set>

#include "engine/model/lab_names.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/file_listing.hpp"
#include "engine/upload/names.hpp"
#include "engine/upload/source_text.hpp"
#include "hosts/linux/upload/archive.hpp"

namespace nqlab {
namespace {

class DiskContents : public FileContents {
public:
    explicit DiskContents(const fs::path& location) : location(location) {}

    std::uint64_t size() const override { return fs::file_size(location); }

    std::optional<std::string> read(std::uint64_t limit) const override {
        if (size() > limit) return std::nullopt;
        return readFile(location);
    }

    void forEachEntry(const EntryVisitor& visit) const override {
        // That is the machine's fault, and must not be taken for a damaged archive.
        if (!canRead(location)) throwSystemError("read " + location);
        if (!fs::is_directory(location))
            return ArchiveReader(fs::path(location)).forEachEntry(visit);
        for (const fs::path& child : listFolder(location))
            visit(diskEntry(child, child.filename()));
    }

private:
    std::string location;  // far smaller than an fs::path, and a batch keeps one for every file
};

// The lab's own student/ keeps that name in the tree, so it is read as it would be in a repository.
bool isLabsStudentFolder(const fs::path& folder) {
    return isStudentFolderSource((folder / sourceName).generic_string()) &&
           fs::is_regular_file(fs::symlink_status(folder / sourceName));
}

// Adds the files in `folder` that any of `files` includes, directly or not.
void addIncludedFiles(const fs::path& folder, FileTree& files) {
    std::set<std::string> seen;
    for (std::size_t i = 0; i < files.size(); i++) {
        if (files[i].kind != FileEntry::Kind::file) continue;
        const std::string bytes = files[i].contents->read(limits::sourceBytes).value_or("");
        for (const std::string& name : includedNames(decodeText(bytes).text)) {
            const bool isNew = !isLabName(name) && seen.insert(name).second;
            std::error_code missing;
            if (isNew && fs::is_regular_file(fs::symlink_status(folder / name, missing))) {
                files.push_back(diskEntry(folder / name, name));
            }
        }
    }
}

}  // namespace

FileEntry diskEntry(const fs::path& location, std::string path) {
    const fs::file_status status = fs::symlink_status(location);
    FileEntry::Kind kind = FileEntry::Kind::link;
    if (fs::is_regular_file(status)) kind = FileEntry::Kind::file;
    if (fs::is_directory(status)) kind = FileEntry::Kind::folder;
    return {std::move(path), kind, std::make_shared<DiskContents>(location)};
}

FileTree filesAt(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (error) throw UsageError("cannot read " + path.string() + ": " + error.message());
    if (fs::is_directory(real)) {
        const FileEntry folder = diskEntry(real, real.filename());
        return isLabsStudentFolder(real) ? FileTree{folder} : handedInFrom(folder.contents);
    }
    const std::string name = path.filename().string();
    FileTree files = {diskEntry(real, name)};
    if (kindOfName(name) != FileKind::source) return files;
    const fs::path header = real.parent_path() / headerName;
    if (fs::exists(header)) files.push_back(diskEntry(header, headerName));
    addIncludedFiles(real.parent_path(), files);
    return files;
}

fs::path uploadRoot(const fs::path& path) {
    const fs::path real = fs::weakly_canonical(fs::absolute(path));
    return fs::is_directory(real) && !isLabsStudentFolder(real) ? real : real.parent_path();
}

void writeOutput(const fs::path& path, std::string_view content) try {
    if (isCodeName(path.string()) && fs::exists(path))
        throw UsageError(path.string() + " is source code, and will not be overwritten");
    writeFile(path, content);
} catch (const GraderError& error) {
    throw UsageError(error.what());
}

}  // namespace nqlab
