#include "course/people/download.hpp"

#include <set>

#include "engine/base/text.hpp"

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
        const std::optional<Upload> reading = canvasUpload(entryName, roster);
        misfits += !reading && plainUpload(entryName, entry.isFolder) ? 1 : 0;
        if (!reading || entry.isFolder) continue;
        const std::string prefix =
            entryName.substr(0, entryName.size() - reading->handIns[0].fileName.size());
        if (names.try_emplace(reading->id, reading->name).first->second != reading->name ||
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
        if (!plainUpload(name, entry.isFolder)) continue;
        counts[unsupportedPlatformOf(name)]++;
        total++;
    }
    for (const auto& [system, count] : counts) {
        if (!system.empty() && 2 * count >= total) return system;
    }
    return "";
}

std::optional<Upload> uploadNamed(const std::string& name, bool isFolder, bool isCanvas,
                                  const NamesById& roster) {
    if (auto moodle = moodleUpload(name)) return moodle;
    auto canvas = canvasUpload(name, roster);
    return canvas && (isCanvas || isConfirmed(*canvas, roster)) ? canvas
                                                                : plainUpload(name, isFolder);
}

// `part` is what the entry's name gave.
void addEntry(Upload& upload, const Upload& part, const TopEntry& entry) {
    const HandIn& handIn = part.handIns.front();
    upload.handIns.push_back({handIn.entry, handIn.fileName, entry.files.front()});
    upload.late = upload.late || part.late;
    if (!part.otherId.empty()) upload.otherId = part.otherId;
    if (!entry.clone.empty()) upload.clone = entry.clone;
    for (FileEntry file : entry.files) {
        if (entry.isFolder && file.path.empty()) {
            for (const FileEntry& work : handedInFrom(file.contents)) upload.files.push_back(work);
            continue;
        }
        file.path =
            handIn.fileName + (handIn.fileName.empty() || file.path.empty() ? "" : "/") + file.path;
        if (file.path.empty() && file.kind == FileEntry::Kind::link) file.path = handIn.entry;
        upload.files.push_back(file);
    }
}

// The members of a Canvas group share one file, with one id, even where each has a copy of it.
void markSharedFiles(std::vector<Upload>& uploads) {
    std::map<std::string, Upload*> firstToHave;
    for (Upload& upload : uploads) {
        if (upload.platform != Platform::canvas) continue;
        for (const auto& [entry, fileName, file] : upload.handIns) {
            const std::string idAndName =
                entry.substr(entry.rfind('_', entry.size() - fileName.size() - 2) + 1);
            Upload* first = firstToHave.try_emplace(idAndName, &upload).first->second;
            if (first != &upload) first->sharesFile = upload.sharesFile = true;
        }
    }
}

}  // namespace

Download splitDownload(const TopEntries& entries, const NamesById& roster) {
    Download download{.unsupportedPlatform = unreadSystemOfMost(entries)};
    const bool isCanvas = download.unsupportedPlatform.empty() && isFromCanvas(entries, roster);
    // A group and a participant may have the same number, so the name counts too.
    std::map<std::tuple<std::string, std::string, Platform, bool>, Upload> uploads;
    for (const auto& [name, entry] : entries) {
        const std::optional<Upload> part = uploadNamed(name, entry.isFolder, isCanvas, roster);
        if (!part) {
            download.passedOver.push_back(name);
            continue;
        }
        const auto [place, isNew] =
            uploads.try_emplace({part->id, part->name, part->platform, part->isLoose}, *part);
        Upload& upload = place->second;
        if (isNew) upload.handIns.clear();
        // Some programs unzip the letters beyond ASCII as bytes that mean nothing.
        upload.name = printableLine(isUtf8(part->name) ? part->name : asciiOnly(part->name));
        addEntry(upload, *part, entry);
    }
    for (auto& [key, upload] : uploads) download.uploads.push_back(std::move(upload));
    markSharedFiles(download.uploads);
    return download;
}

}  // namespace nqlab
