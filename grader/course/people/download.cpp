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
        if (!reading && plainUpload(entryName, entry.isFolder)) misfits++;
        if (!reading || entry.isFolder) continue;

        if (names.try_emplace(reading->id, reading->name).first->second != reading->name ||
            !prefixes.insert(reading->handIns[0].start()).second) {
            return false;
        }
    }
    return prefixes.size() >= misfits;
}

// The unsupported platform whose names at least half of the uploads have.
std::string unsupportedPlatformOfMost(const TopEntries& entries) {
    std::multiset<std::string> platforms;
    for (const auto& [name, entry] : entries) {
        if (plainUpload(name, entry.isFolder)) platforms.insert(unsupportedPlatformOf(name));
    }
    for (const std::string& platform : platforms) {
        if (!platform.empty() && 2 * platforms.count(platform) >= platforms.size()) return platform;
    }
    return "";
}

void addFiles(Upload& upload, HandIn handIn, const TopEntry& entry) {
    handIn.file = entry.files.front();
    upload.handIns.push_back(handIn);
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
void markSharedFiles(Uploads& uploads) {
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
    Download download{.unsupportedPlatform = unsupportedPlatformOfMost(entries)};
    const bool isCanvas = download.unsupportedPlatform.empty() && isFromCanvas(entries, roster);
    // A group and a participant may have the same number, so the name counts too.
    std::map<std::tuple<std::string, std::string, Platform, bool>, Upload> uploads;
    for (const auto& [name, entry] : entries) {
        std::optional<Upload> part = moodleUpload(name);
        if (!part) part = canvasUpload(name, roster);
        if (!part ||
            (part->platform == Platform::canvas && !isCanvas && !isConfirmed(*part, roster)))
            part = plainUpload(name, entry.isFolder);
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
        if (part->late) upload.late = true;
        if (!part->otherId.empty()) upload.otherId = part->otherId;
        addFiles(upload, part->handIns.front(), entry);
    }
    for (auto& [key, upload] : uploads) download.uploads.push_back(std::move(upload));
    markSharedFiles(download.uploads);
    return download;
}

std::vector<CloneNames> possibleCloneNames(const Uploads& uploads) {
    std::map<std::pair<std::string, std::string>, CloneNames> byStartAndEnd;
    std::set<std::string> senders;
    for (const Upload& upload : uploads) {
        const std::string& id = upload.id;
        senders.insert(id);
        if (upload.platform != Platform::none) continue;
        const auto isBreak = [&id](std::size_t at) { return id[at] == '-' || id[at] == '_'; };
        for (std::size_t begin = 0; begin < id.size(); begin++) {
            if (begin > 0 && !isBreak(begin - 1)) continue;
            for (std::size_t end = begin + 1; end <= id.size(); end++) {
                if (end == id.size() ? begin == 0 : !isBreak(end)) continue;
                byStartAndEnd[{id.substr(0, begin), id.substr(end)}][&upload] =
                    id.substr(begin, end - begin);
            }
        }
    }
    std::vector<CloneNames> possible;
    for (auto& [startAndEnd, names] : byStartAndEnd) {
        // An end that only one of two uploads has is likely to be part of a username.
        const bool isChance =
            !startAndEnd.second.empty() && names.size() == 1 && senders.size() > 1;
        if (2 * names.size() >= senders.size() && !isChance) possible.push_back(std::move(names));
    }
    return possible;
}

}  // namespace nqlab
