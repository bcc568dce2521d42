#include "host/upload/listing.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/report/report.hpp"
#include "core/source/names.hpp"
#include "host/system/signals.hpp"
#include "host/upload/archive.hpp"

namespace nqlab {
namespace {

[[noreturn]] void refuseUpload(const std::string& what, const std::string& limit) {
    throw Refusal{Status::rejected, printableLine(what) + " the limit of " + limit +
                                        ". Send just " + labNames().source + ", and " +
                                        labNames().header + " if you changed it."};
}

std::string mebibytes(std::uint64_t bytes) {
    return std::to_string(bytes / limits::mebibyte) + " MiB";
}

class UploadLister {
public:
    FileListing list(const std::vector<UploadPart>& parts) {
        for (const UploadPart& part : parts) addFromDisk(part.path, part.name);
        // An archive beside the lab's source file in student/ is a backup, and could not change the
        // choice.
        while (!archives.empty() && !sawGivenPlace) {
            const PendingArchive next = std::move(archives.back());
            archives.pop_back();
            open(next);
        }
        std::sort(upload.texts.begin(), upload.texts.end(),
                  [](const TextFile& a, const TextFile& b) { return a.path < b.path; });
        std::sort(upload.others.begin(), upload.others.end());
        return std::move(upload);
    }

private:
    struct PendingArchive {
        std::string name;
        int depth = 1;
        fs::path onDisk = {};
        std::string bytes = {};
    };

    void count(const std::string& name) {
        throwIfInterrupted();
        if (++entries > limits::entries) {
            refuseUpload("The upload has more files than", std::to_string(limits::entries));
        }
        if (std::count(name.begin(), name.end(), '/') > std::ptrdiff_t{limits::folderDepth}) {
            refuseUpload("The upload's folders are nested deeper than",
                         std::to_string(limits::folderDepth));
        }
    }

    // Such as a .git folder. It can be skipped on disk, but an archive must be read through it.
    void countDebris() {
        if (++debrisEntries > limits::debrisEntries) {
            refuseUpload("The upload has more hidden files than",
                         std::to_string(limits::debrisEntries));
        }
    }

    void keep(std::size_t bytes) {
        keptBytes += bytes;
        if (keptBytes > limits::keptBytes) {
            refuseUpload("The upload's source files and inner archives are larger than",
                         mebibytes(limits::keptBytes));
        }
    }

    // `read` gives nothing if the file proves longer than it claimed.
    template <class Read>
    void addFile(const std::string& name, std::uint64_t size, const Read& read) {
        const FileKind kind = kindOfName(name);
        if (kind == FileKind::other) return upload.others.push_back(name);
        std::optional<std::string> bytes = size <= limits::sourceBytes ? read() : std::nullopt;
        if (!bytes) {
            return (kind == FileKind::plainText ? upload.others : upload.oversized).push_back(name);
        }
        if (bytes->starts_with("\177ELF")) return upload.others.push_back(name);
        keep(bytes->size());
        sawGivenPlace = sawGivenPlace || isStudentFolderSource(name);
        upload.texts.push_back({name, std::move(*bytes)});
    }

    void addFromDisk(const fs::path& path, const std::string& name) {
        if (isIgnored(name)) return;
        count(name);
        const fs::file_status status = fs::symlink_status(path);
        if (fs::is_directory(status)) {
            for (const fs::path& child : listFolder(path)) {
                addFromDisk(child, (name.empty() ? "" : name + "/") + child.filename().string());
            }
        } else if (!fs::is_regular_file(status)) {
            upload.others.push_back((name.empty() ? path.filename().string() : name) +
                                    " (a link or special file, not followed)");
        } else if (isArchiveName(name)) {
            archives.push_back({.name = name, .onDisk = path});
        } else {
            addFile(name, fs::file_size(path), [&] { return std::optional(readFile(path)); });
        }
    }

    void addFromArchive(ArchiveReader& reader, const ArchiveEntry& entry,
                        const PendingArchive& parent) {
        const std::string name = parent.name + "/" + entry.path;
        const bool debris = isIgnored(entry.path);
        debris ? countDebris() : count(name);
        unpackedBytes += std::min(entry.size, limits::unpackedBytes + 1);
        if (unpackedBytes > limits::unpackedBytes) {
            refuseUpload(parent.name + " unpacks to more than", mebibytes(limits::unpackedBytes));
        }
        if (entry.kind == ArchiveEntry::Kind::folder || debris) return;
        if (entry.leadsOutside() || entry.kind == ArchiveEntry::Kind::link) {
            upload.others.push_back(name + " (a link or a path that leads outside, not followed)");
        } else if (isArchiveName(name)) {
            std::optional<std::string> bytes = reader.read(limits::keptBytes - keptBytes);
            keep(bytes ? bytes->size() : limits::keptBytes + 1);
            archives.push_back({name, parent.depth + 1, {}, std::move(bytes).value_or("")});
        } else {
            addFile(name, entry.size, [&] { return reader.read(limits::sourceBytes); });
        }
    }

    void open(const PendingArchive& pending) try {
        if (pending.depth > limits::archiveDepth) {
            refuseUpload("The upload's archives are nested deeper than",
                         std::to_string(limits::archiveDepth));
        }
        const bool onDisk = !pending.onDisk.empty();
        if (onDisk && fs::file_size(pending.onDisk) > limits::archiveBytes) {
            refuseUpload(pending.name + " is larger than", mebibytes(limits::archiveBytes));
        }
        ArchiveReader reader =
            onDisk ? ArchiveReader(pending.onDisk) : ArchiveReader(std::string_view(pending.bytes));
        const std::size_t entriesBefore = entries;
        while (const std::optional<ArchiveEntry> entry = reader.next()) {
            addFromArchive(reader, *entry, pending);
        }
        if (entries == entriesBefore) upload.others.push_back(pending.name + " (empty)");
    } catch (const ArchiveError& error) {
        upload.damaged.push_back(pending.name + " (" + error.what() + ")");
    }

    FileListing upload;
    std::vector<PendingArchive> archives;
    std::size_t entries = 0;
    std::size_t debrisEntries = 0;
    std::uint64_t keptBytes = 0;
    std::uint64_t unpackedBytes = 0;
    bool sawGivenPlace = false;
};

}  // namespace

FileListing listUpload(const std::vector<UploadPart>& parts) {
    return UploadLister().list(parts);
}

}  // namespace nqlab
