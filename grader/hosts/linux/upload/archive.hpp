// Reads and writes zip, tar and 7z archives with libarchive, entry by entry. Nothing is ever
// unpacked to an entry's own path.
#pragma once

#include "engine/upload/file_tree.hpp"
#include "hosts/linux/system/files.hpp"

struct archive;

namespace nqlab {

struct ArchiveEntry {
    std::string path;  // UTF-8, and normalised
    FileEntry::Kind kind = FileEntry::Kind::file;
    std::uint64_t size = 0;  // as the archive claims
};

// Any of its functions throws a UsageError if the archive cannot be read.
class ArchiveReader {
public:
    explicit ArchiveReader(const fs::path& file);
    explicit ArchiveReader(std::string_view bytes);  // which must outlive the reader

    // Moves to the next entry. Nothing at the end of the archive.
    std::optional<ArchiveEntry> next();

    // The next part of the current entry; empty at its end.
    std::string_view readSome();

    // The whole current entry, or nothing if it is longer than `limit`.
    std::optional<std::string> read(std::uint64_t limit);

    // As FileContents::forEachEntry, for the entries that are still to come.
    void forEachEntry(const EntryVisitor& visit);

private:
    ArchiveReader();
    [[noreturn]] void fail() const;

    std::unique_ptr<archive, int (*)(archive*)> handle;
    std::string buffer;
};

// Makes an archive in memory. The same files always give the same bytes.
class ArchiveWriter {
public:
    // The extension of `name` chooses the format. isArchiveName() must accept it.
    explicit ArchiveWriter(std::string_view name);
    ArchiveWriter(const ArchiveWriter&) = delete;
    ArchiveWriter& operator=(const ArchiveWriter&) = delete;

    void add(const std::string& path, std::string_view content, unsigned mode = 0644);
    // Returns the archive's bytes.
    std::string finish();

private:
    std::string bytes;
    std::unique_ptr<archive, int (*)(archive*)> handle;
};

}  // namespace nqlab
