#include "instructor/batch/people/download.hpp"

#include <algorithm>
#include <set>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "core/source/names.hpp"
#include "host/upload/disk.hpp"
#include "instructor/batch/people/top_entries.hpp"

namespace nqlab {
namespace {

// Names that people chose, such as lab_3_2026_ada.zip, can look like Canvas's. Taking them so would
// merge different students, so most files must fit, and each id must go with one name and each
// file id with one file.
bool isFromCanvas(const TopEntries& entries, const NamesById& roster) {
    std::map<std::string, std::string> names;
    std::set<std::string> prefixes;
    std::size_t misfits = 0;
    for (const auto& [entryName, entry] : entries) {
        const std::optional<Owner> owner = canvasOwner(entryName, roster);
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

// The system whose names at least half of the uploads have.
std::string unreadSystemOfMost(const TopEntries& entries) {
    std::map<std::string, std::size_t> counts;
    std::size_t total = 0;
    for (const auto& [name, entry] : entries) {
        if (!plainOwner(name, entry.isFolder)) continue;
        counts[unsupportedPlatformOf(name)]++;
        total++;
    }
    for (const auto& [system, count] : counts) {
        if (!system.empty() && 2 * count >= total) return system;
    }
    return "";
}

void addTo(Student& student, const Owner& owner, const std::string& entryName,
           const TopEntry& entry) {
    Upload& sent = student.sent;
    student.id = owner.id;
    student.name = printableLine(owner.name);
    student.late = student.late || owner.late;
    student.platform = owner.platform;
    student.anonymous = owner.anonymous;
    if (!owner.otherId.empty())
        student.doubt = "the file's name could also mean the Canvas id " + owner.otherId;
    for (FileEntry file : entry.files) {
        if (entry.isFolder && file.path.empty()) {
            for (const FileEntry& work : handedInFrom(file.contents)) sent.files.push_back(work);
            continue;
        }
        file.path =
            owner.fileName + (owner.fileName.empty() || file.path.empty() ? "" : "/") + file.path;
        if (file.path.empty() && file.kind == FileEntry::Kind::link) file.path = entryName;
        sent.files.push_back(file);
    }
    if (!entry.clone.empty()) sent.clone = entry.clone;
    if (owner.platform != Platform::none)
        sent.handIns.push_back({owner.platform, entryName, owner.fileName, entry.files.front()});
}

}  // namespace

Download openDownload(const fs::path& path, const fs::path& outFolder, const NamesById& roster) {
    if (!fs::exists(path)) throw UsageError(path.string() + " does not exist");
    Download download;
    if (!fs::is_directory(path)) download.unpacked = std::make_unique<TemporaryFolder>();
    const TopEntries entries =
        download.unpacked ? archiveEntries(path, download.unpacked->path(), download.passedOver)
                          : folderEntries(path, outFolder);
    download.unsupportedPlatform = unreadSystemOfMost(entries);
    const bool canvas = download.unsupportedPlatform.empty() && isFromCanvas(entries, roster);
    // A group and a participant may have the same number, so the name counts too.
    using Key = std::tuple<std::string, std::string, Platform>;
    std::map<Key, Student> uploads;
    std::map<Key, Student> looseFiles;  // such as al.cpp, perhaps added beside al/ or al.zip
    for (const auto& [name, entry] : entries) {
        std::optional<Owner> owner = moodleOwner(name);
        if (!owner && canvas) owner = canvasOwner(name, roster);
        const bool isLoose = !owner && !entry.isFolder && kindOfName(name) != FileKind::other;
        if (!owner) owner = plainOwner(name, entry.isFolder);
        if (!owner) {
            download.passedOver.push_back(name);
            continue;
        }
        addTo((isLoose ? looseFiles : uploads)[{owner->id, owner->name, owner->platform}], *owner,
              name, entry);
    }
    for (const auto& [key, loose] : looseFiles) {
        const auto [upload, isNew] = uploads.try_emplace(key, loose);
        upload->second.isLoose = isNew;
        if (!isNew) upload->second.sent.takeAdded(loose.sent);
    }
    if (uploads.empty()) throw UsageError("there are no submissions in " + path.string());
    for (auto& [key, upload] : uploads) download.uploads.push_back(std::move(upload));
    return download;
}

}  // namespace nqlab
