#include "instructor/batch/download.hpp"

#include <algorithm>
#include <fstream>
#include <map>

#include "instructor/batch/owners.hpp"
#include "stage/archive.hpp"
#include "stage/names.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

constexpr std::size_t mostClassEntries = 1'000'000;
constexpr std::uint64_t mostClassBytes = 8192 * limits::mebibyte;

// A name at the top of the download, with all that lies under it.
struct TopEntry {
    bool isFolder = false;
    std::vector<UploadPart> parts;  // named from within a folder; "" for the entry itself
};
using TopEntries = std::map<std::string, TopEntry>;

// Stops just past `most`, which is enough for staging to refuse the file.
std::uint64_t unpackEntry(ArchiveReader& reader, const fs::path& target, std::uint64_t most) {
    std::ofstream file(target, std::ios::binary);
    std::uint64_t size = 0;
    while (most > 0 && size <= most) {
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
std::vector<UploadPart> unpackClass(const fs::path& path, Download& download) try {
    download.unpacked = std::make_unique<TemporaryFolder>();
    ArchiveReader reader(path);
    std::vector<UploadPart> parts;
    std::uint64_t total = 0;
    while (const std::optional<ArchiveEntry> entry = reader.next()) {
        if (entry->leadsOutside()) download.passedOver.push_back(entry->path);
        if (entry->leadsOutside() || entry->path.empty() || isDebris(entry->path)) continue;
        const fs::path target = download.unpacked->path() / std::to_string(parts.size());
        if (entry->kind == ArchiveEntry::Kind::folder) {
            fs::create_directory(target);
        } else if (entry->kind == ArchiveEntry::Kind::link) {
            fs::create_symlink("nowhere", target);
        } else {
            const std::uint64_t most =
                kindOfName(entry->path) == FileKind::other ? 0 : limits::sourceBytes;
            total += unpackEntry(reader, target,
                                 isArchiveName(entry->path) ? limits::archiveBytes : most);
        }
        parts.push_back({target, entry->path});
        if (parts.size() > mostClassEntries || total > mostClassBytes) {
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

// A class's folder that was zipped whole has that folder at its top.
TopEntries archiveEntries(const fs::path& path, Download& download) {
    TopEntries entries = groupByTop(unpackClass(path, download));
    if (entries.size() != 1) return entries;
    const auto& [name, only] = *entries.begin();
    const bool isOnesWork =
        std::any_of(only.parts.begin(), only.parts.end(), [](const UploadPart& part) {
            return part.name == "student/nqueens.cpp" ||
                   (folderOf(part.name).empty() && isLabName(part.name));
        });
    return only.isFolder && !isOnesWork && !moodleOwner(name) ? groupByTop(only.parts) : entries;
}

TopEntries folderEntries(const fs::path& path, const fs::path& outFolder) {
    std::vector<UploadPart> parts;
    for (const fs::path& child : listFolder(path)) {
        const bool isResults = !fs::is_symlink(child) && isInside(outFolder, child);
        if (!isDebris(child.filename().string()) && !isResults) {
            parts.push_back({child, child.filename().string()});
        }
    }
    return groupByTop(parts);
}

// Names that people chose, such as lab_3_2026_ada.zip, can look like Canvas's. Taking them so would
// merge different students, so most files must fit, and each id must go with one name and each
// file id with one file.
bool isFromCanvas(const TopEntries& entries, const std::set<std::string>& knownIds) {
    std::map<std::string, std::string> names;
    std::set<std::string> prefixes;
    std::size_t misfits = 0;
    for (const auto& [entryName, entry] : entries) {
        const std::optional<Owner> owner = canvasOwner(entryName, knownIds);
        misfits += !owner && plainOwner(entryName, entry.isFolder) ? 1 : 0;
        if (!owner || entry.isFolder) continue;
        const std::string prefix = entryName.substr(0, entryName.size() - owner->fileName.size());
        if (names.try_emplace(owner->id, owner->name).first->second != owner->name ||
            !prefixes.insert(prefix).second) {
            return false;
        }
    }
    return prefixes.size() >= misfits;
}

void addTo(Student& student, const Owner& owner, const TopEntry& entry) {
    student.id = owner.id;
    student.name = printableLine(owner.name);
    student.late = student.late || owner.late;
    for (const UploadPart& part : entry.parts) {
        std::string name = owner.fileName;
        name += (name.empty() || part.name.empty() ? "" : "/") + part.name;
        const bool wholeFolder = entry.isFolder && part.name.empty();
        std::vector<UploadPart> parts = {{part.path, name}};
        if (wholeFolder) parts = folderParts(part.path);
        student.parts.insert(student.parts.end(), parts.begin(), parts.end());
    }
}

}  // namespace

Download openDownload(const fs::path& path, const fs::path& outFolder,
                      const std::set<std::string>& knownIds) {
    if (!fs::exists(path)) throw UsageError(path.string() + " does not exist");
    Download download;
    const TopEntries entries =
        fs::is_directory(path) ? folderEntries(path, outFolder) : archiveEntries(path, download);
    const bool canvas = isFromCanvas(entries, knownIds);
    std::map<std::string, Student> students;
    for (const auto& [name, entry] : entries) {
        std::optional<Owner> owner = moodleOwner(name);
        if (!owner && canvas) owner = canvasOwner(name, knownIds);
        const bool fromPlatform = owner.has_value();
        if (!owner) owner = plainOwner(name, entry.isFolder);
        if (!owner) {
            download.passedOver.push_back(name);
            continue;
        }
        students[owner->id].idIsPlatforms = fromPlatform;
        addTo(students[owner->id], *owner, entry);
    }
    if (students.empty()) throw UsageError("there are no submissions in " + path.string());
    for (auto& [id, student] : students) download.students.push_back(std::move(student));
    return download;
}

}  // namespace nqlab
