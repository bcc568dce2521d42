#include "course/batch/top_entries.hpp"

#include <fstream>

#include "course/store/state_folder.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/upload/file_listing.hpp"
#include "engine/upload/names.hpp"
#include "hosts/linux/upload/archive.hpp"

namespace nqlab {
namespace {

constexpr std::size_t maxClassEntries = 1'000'000;
constexpr std::uint64_t maxClassBytes = 8192 * limits::mebibyte;

// Copies the reader's current entry to a file. It stops just past `limit`, which is enough for the
// entry to be refused later. Returns the number of bytes written.
std::uint64_t copyEntry(ArchiveReader& reader, const fs::path& target, std::uint64_t limit) {
    std::ofstream file(target, std::ios::binary);
    std::uint64_t size = 0;
    while (size <= limit) {
        const std::string_view part = reader.readSome();
        if (part.empty()) break;
        file << part;
        size += part.size();
    }
    if (!file.flush())
        throwSystemError("unpack the download into " + target.parent_path().string());
    return size;
}

// How much of a file may be read later; 0 for one that is never read.
std::uint64_t readLimitOf(const std::string& path) {
    if (isArchiveName(path)) return limits::archiveBytes;
    if (isHistoryName(path)) return limits::historyBytes;
    return kindOfName(path) == FileKind::other ? 0 : limits::sourceBytes;
}

// A class is too large to keep in memory, so the files that may be read later are copied to the
// download's temporary folder. They get numbers for names, so that no path from the archive is used
// on disk.
FileTree readClassArchive(const fs::path& path, OpenDownload& download) try {
    ArchiveReader reader(path);
    FileTree files;
    std::uint64_t total = 0;
    while (const std::optional<ArchiveEntry> found = reader.next()) {
        if (leadsOutside(found->path)) download.leadOutside.push_back(found->path);
        if (leadsOutside(found->path) || found->path.empty() || isIgnored(found->path)) continue;
        FileEntry entry{found->path, found->kind};
        const std::uint64_t limit = readLimitOf(entry.path);
        if (entry.kind == FileEntry::Kind::file && limit > 0) {
            const fs::path copy = download.unpacked->path() / std::to_string(files.size());
            total += copyEntry(reader, copy, limit);
            entry = diskEntry(copy, found->path);
        }
        files.push_back(std::move(entry));
        if (files.size() > maxClassEntries || total > maxClassBytes) {
            throw UsageError("it holds more than a million files or 8 GiB; unpack it first");
        }
    }
    return files;
} catch (const UsageError& error) {
    throw UsageError("cannot read " + path.string() + ": " + error.what());
}

TopEntries groupByTop(const FileTree& files) {
    TopEntries entries;
    for (FileEntry file : files) {
        if (file.path.empty()) continue;
        const std::string top = split(file.path, '/').front();
        entries[top].isFolder = top != file.path || file.kind == FileEntry::Kind::folder;
        file.path.erase(0, top.size() + 1);
        entries[top].files.push_back(file);
    }
    return entries;
}

// Is there nothing in `folder` but batches' results and the class's paperwork?
bool holdsOnlyResults(const fs::path& folder) {
    if (isResultsFolder(folder)) return true;
    return allOf(listFolder(folder), [](const fs::path& child) {
        const std::string name = child.filename();
        if (isIgnored(name)) return name != ".git";
        return fs::is_directory(fs::symlink_status(child)) ? holdsOnlyResults(child)
                                                           : !plainUpload(name, false);
    });
}

bool isClone(const fs::path& folder) {
    return fs::is_directory(fs::symlink_status(folder)) &&
           fs::exists(fs::symlink_status(folder / ".git"));
}

// RepoBee puts a student's clones in a folder of their own: ada/ada-task-1. Returns the one that is
// of this lab, or else `folder` itself.
fs::path workFolderIn(const fs::path& folder) try {
    if (!fs::is_directory(fs::symlink_status(folder)) || isClone(folder)) return folder;
    std::vector<fs::path> clones;
    for (const fs::path& child : listFolder(folder)) {
        const std::string name = child.filename();
        if (isIgnored(name)) continue;
        if (!name.starts_with(folder.filename().string() + "-") || !isClone(child)) return folder;
        clones.push_back(child);
    }
    if (clones.size() > 1) {
        std::erase_if(clones, [](const fs::path& clone) {
            return !fs::exists(clone / "student" / sourceName) && !fs::exists(clone / sourceName);
        });
    }
    return clones.size() == 1 ? clones.front() : folder;
} catch (const std::runtime_error&) {
    return folder;  // grading meets the same error, and reports it for this student alone
}

// A class's folder that was zipped whole has that folder at its top.
TopEntries archiveEntries(const FileTree& files) {
    TopEntries entries = groupByTop(files);
    if (entries.size() != 1) return entries;
    const auto& [name, only] = *entries.begin();
    const bool isOnesWork = anyOf(only.files, [](const FileEntry& file) {
        return file.path == "student/nqueens.cpp" ||
               (folderOf(file.path).empty() && isLabName(file.path));
    });
    return only.isFolder && !isOnesWork && !moodleUpload(name) ? groupByTop(only.files) : entries;
}

TopEntries folderEntries(const fs::path& path, const fs::path& outFolder) {
    TopEntries entries;
    for (const fs::path& child : listFolder(path)) {
        if (isIgnored(child.filename().string())) continue;
        if (fs::is_symlink(child) || !isInside(outFolder, child)) {
            const fs::path work = workFolderIn(child);
            const FileEntry entry = diskEntry(work, "");
            entries[child.filename()] = {
                entry.kind == FileEntry::Kind::folder, {entry}, isClone(work) ? work : ""};
        } else if (!fs::is_directory(child) || !holdsOnlyResults(child)) {
            throw UsageError("--out would put the class's marks in " + child.string() +
                             ", which is a student's; choose a folder outside it");
        }
    }
    return entries;
}

}  // namespace

OpenDownload openDownload(const fs::path& path, const fs::path& outFolder) {
    if (!fs::exists(path)) throw UsageError(path.string() + " does not exist");
    if (fs::is_directory(path)) return {folderEntries(path, outFolder)};
    OpenDownload download{.unpacked = std::make_unique<TemporaryFolder>()};
    download.entries = archiveEntries(readClassArchive(path, download));
    return download;
}

}  // namespace nqlab
