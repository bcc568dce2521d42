#include "engine/upload/file_listing.hpp"

#include <algorithm>

#include "engine/base/interrupt.hpp"
#include "engine/base/text.hpp"
#include "engine/score/refusal.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/names.hpp"
#include "engine/upload/skeleton.hpp"

namespace nqlab {
namespace {

// `excess` is the start of the message. Only the limits on bytes are as large as a mebibyte.
void requireWithin(std::uint64_t amount, std::uint64_t limit, std::string_view excess) {
    if (amount <= limit) return;
    const std::string stated = limit < limits::mebibyte
                                   ? std::to_string(limit)
                                   : std::to_string(limit / limits::mebibyte) + " MiB";
    throw Refusal{Status::rejected,
                  printableLine(excess) + " the limit of " + stated +
                      ". Send just nqueens.cpp, and nqueens.hpp if you changed it."};
}

class FileLister {
public:
    explicit FileLister(Histories histories) : histories(histories) {}

    FileListing list(const FileTree& tree) {
        for (const FileEntry& entry : tree) add(entry, "", nullptr);
        // Once work has been found in student/, an archive is only a backup.
        while (!unopened.empty() && !sawWorkInStudentFolder) {
            const Archive next = std::move(unopened.back());
            unopened.pop_back();
            open(next);
        }
        std::sort(listing.texts.begin(), listing.texts.end(),
                  [](const TextFile& a, const TextFile& b) { return a.path < b.path; });
        std::sort(listing.others.begin(), listing.others.end());
        return std::move(listing);
    }

private:
    struct Archive {
        std::string path;
        std::shared_ptr<const FileContents> contents;
        std::size_t depth;
    };

    // `parent` is the path of the folder or archive that holds the entry. `archive` is the
    // innermost archive around it, or null.
    void add(const FileEntry& entry, const std::string& parent, const Archive* archive) {
        throwIfInterrupted();
        const std::string path = parent.empty() ? entry.path : parent + "/" + entry.path;
        const bool ignored = isIgnored(entry.path);
        const bool isArchive = entry.kind == FileEntry::Kind::file && isArchiveName(entry.path);
        // The folder or the archive that wraps an upload is not one of its files.
        const bool isWrapping = path.empty() || (isArchive && !sawArchive);
        if (ignored) {
            // An ignored folder is skipped whole, but an archive must be read through all it holds.
            requireWithin(++ignoredEntries, limits::ignoredEntries,
                          "The upload has more hidden files than");
        } else if (!isWrapping) {
            requireWithin(++entries, limits::entries, "The upload has more files than");
            requireWithin(split(path, '/').size() - 1, limits::folderDepth,
                          "The upload's folders are nested deeper than");
        }
        const bool isSubmodule = entry.kind == FileEntry::Kind::submodule;
        if (isSubmodule || baseName(path) == ".gitmodules") listing.hasSubmodules = true;
        if (archive != nullptr) {
            unpackedBytes += entry.contents->size();
            requireWithin(unpackedBytes, limits::unpackedBytes,
                          archive->path + " unpacks to more than");
        }
        if (ignored) return;
        if (isArchive) sawArchive = true;

        const bool isLink = entry.kind == FileEntry::Kind::link;
        if (entry.kind == FileEntry::Kind::folder) {
            entry.contents->forEachEntry(
                [&](const FileEntry& inner) { add(inner, path, archive); });
        } else if (isSubmodule) {
            listing.others.push_back(path + " (a submodule)");
        } else if (archive != nullptr && (isLink || leadsOutside(entry.path))) {
            listing.others.push_back(path + " (a link or a path that leads outside, not followed)");
        } else if (isLink) {
            listing.others.push_back(path + " (a link or special file, not followed)");
        } else if (histories == Histories::read && isHistoryName(path)) {
            listing.histories.push_back(entry.contents->read(limits::historyBytes));
            countKept(listing.histories.back().value_or("").size());
        } else if (!isArchive) {
            addFile(path, *entry.contents);
        } else {
            if (archive != nullptr) countKept(entry.contents->size());
            unopened.push_back({path, entry.contents, archive == nullptr ? 1 : archive->depth + 1});
        }
    }

    void addFile(const std::string& path, const FileContents& contents) {
        std::optional<std::string> bytes;
        if (kindOfName(path) != FileKind::other && contents.size() <= limits::sourceBytes)
            bytes = contents.read(limits::sourceBytes);
        if (bytes && !bytes->starts_with("\177ELF")) {
            countKept(bytes->size());
            if (isStudentFolderSource(path) && !isSkeleton(decodeText(*bytes).text))
                sawWorkInStudentFolder = true;
            listing.texts.push_back({path, std::move(*bytes)});
        } else if (!bytes && isCodeName(path)) {
            listing.oversized.push_back(path);
        } else {
            listing.others.push_back(path);
        }
    }

    void open(const Archive& archive) try {
        requireWithin(archive.depth, limits::archiveDepth,
                      "The upload's archives are nested deeper than");
        requireWithin(archive.contents->size(), limits::archiveBytes,
                      archive.path + " is larger than");
        const std::size_t entriesBefore = entries;
        archive.contents->forEachEntry(
            [&](const FileEntry& entry) { add(entry, archive.path, &archive); });
        if (entries == entriesBefore) listing.others.push_back(archive.path + " (empty)");
    } catch (const Refusal&) {
        throw;  // the upload is over a limit, which is no damage of this archive's
    } catch (const UsageError& error) {
        listing.damaged.push_back(archive.path + " (" + error.what() + ")");
    }

    void countKept(std::uint64_t bytes) {
        keptBytes += bytes;
        requireWithin(keptBytes, limits::keptBytes,
                      "The upload's source files and inner archives are larger than");
    }

    Histories histories;
    FileListing listing;
    std::vector<Archive> unopened;
    std::size_t entries = 0;
    std::size_t ignoredEntries = 0;
    std::uint64_t keptBytes = 0;
    std::uint64_t unpackedBytes = 0;
    bool sawWorkInStudentFolder = false;
    bool sawArchive = false;
};

}  // namespace

FileListing listFiles(const FileTree& tree, Histories histories) {
    return FileLister(histories).list(tree);
}

}  // namespace nqlab
