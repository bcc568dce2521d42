#include "instructor/batch/people/top_entries.hpp"

#include <algorithm>
#include <fstream>

#include "core/base/errors.hpp"
#include "core/model/puzzle.hpp"
#include "core/source/names.hpp"
#include "host/upload/archive.hpp"
#include "instructor/batch/people/owners.hpp"
#include "instructor/batch/state_folder.hpp"

namespace nqlab {
namespace {

constexpr std::size_t maxClassEntries = 1'000'000;
constexpr std::uint64_t maxClassBytes = 8192 * limits::mebibyte;

// Stops just past `most`, which is enough for staging to refuse the file.
std::uint64_t unpackEntry(ArchiveReader& reader, const fs::path& target, std::uint64_t limit) {
    std::ofstream file(target, std::ios::binary);
    std::uint64_t size = 0;
    while (limit > 0 && size <= limit) {
        const std::string_view part = reader.readSome();
        if (part.empty()) break;
        file << part;
        size += part.size();
    }
    if (!file.flush())
        throwSystemError("unpack the download into " + target.parent_path().string());
    return size;
}

// Files get numbers for names, so no path in the archive is ever used on disk. Those that cannot
// matter are left empty.
std::vector<UploadPart> unpackClass(const fs::path& path, const fs::path& scratch,
                                    std::vector<std::string>& passedOver) try {
    ArchiveReader reader(path);
    std::vector<UploadPart> parts;
    std::uint64_t total = 0;
    while (const std::optional<ArchiveEntry> entry = reader.next()) {
        if (entry->leadsOutside()) passedOver.push_back(entry->path);
        if (entry->leadsOutside() || entry->path.empty() || isIgnored(entry->path)) continue;
        const fs::path target = scratch / std::to_string(parts.size());
        if (entry->kind == ArchiveEntry::Kind::folder) {
            fs::create_directory(target);
        } else if (entry->kind == ArchiveEntry::Kind::link) {
            fs::create_symlink("nowhere", target);
        } else {
            const std::uint64_t limit =
                kindOfName(entry->path) == FileKind::other ? 0 : limits::sourceBytes;
            total += unpackEntry(reader, target,
                                 isArchiveName(entry->path) ? limits::archiveBytes : limit);
        }
        parts.push_back({target, entry->path});
        if (parts.size() > maxClassEntries || total > maxClassBytes) {
            throw UsageError(path.string() +
                             " holds more than a million files or 8 GiB; unpack it first");
        }
    }
    return parts;
} catch (const ArchiveError& error) {
    throw UsageError("cannot read " + path.string() + ": " + error.what());
}

TopEntries groupByTop(const std::vector<UploadPart>& parts) {
    TopEntries entries;
    for (const UploadPart& part : parts) {
        if (part.name.empty()) continue;
        const std::size_t slash = part.name.find('/');
        TopEntry& entry = entries[part.name.substr(0, slash)];
        entry.isFolder =
            slash != std::string::npos || fs::is_directory(fs::symlink_status(part.path));
        entry.parts.push_back(
            {part.path, slash == std::string::npos ? "" : part.name.substr(slash + 1)});
    }
    return entries;
}

// Is there nothing in `folder` but batches' results and the class's paperwork?
bool holdsOnlyResults(const fs::path& folder) {
    if (fs::exists(stateFolderOf(folder))) return true;
    const std::vector<fs::path> children = listFolder(folder);
    return std::all_of(children.begin(), children.end(), [](const fs::path& child) {
        const std::string name = child.filename();
        if (isIgnored(name)) return name != ".git";
        return fs::is_directory(fs::symlink_status(child)) ? holdsOnlyResults(child)
                                                           : !plainOwner(name, false);
    });
}

}  // namespace

// A class's folder that was zipped whole has that folder at its top.
TopEntries archiveEntries(const fs::path& path, const fs::path& scratch,
                          std::vector<std::string>& passedOver) {
    TopEntries entries = groupByTop(unpackClass(path, scratch, passedOver));
    if (entries.size() != 1) return entries;
    const auto& [name, only] = *entries.begin();
    const bool isOnesWork =
        std::any_of(only.parts.begin(), only.parts.end(), [](const UploadPart& part) {
            return part.name == "student/" + labNames().source ||
                   (folderOf(part.name).empty() && isLabName(part.name));
        });
    return only.isFolder && !isOnesWork && !moodleOwner(name) ? groupByTop(only.parts) : entries;
}

TopEntries folderEntries(const fs::path& path, const fs::path& outFolder) {
    std::vector<UploadPart> parts;
    for (const fs::path& child : listFolder(path)) {
        if (isIgnored(child.filename().string())) continue;
        if (fs::is_symlink(child) || !isInside(outFolder, child)) {
            parts.push_back({child, child.filename().string()});
        } else if (!fs::is_directory(child) || !holdsOnlyResults(child)) {
            throw UsageError("--out would put the class's marks in " + child.string() +
                             ", which is a student's; choose a folder outside it");
        }
    }
    return groupByTop(parts);
}

}  // namespace nqlab
