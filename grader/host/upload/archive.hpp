// Reads and writes zip, tar and 7z archives, entry by entry. Nothing is ever unpacked by an entry's
// own path.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "host/system/files.hpp"

struct archive;

namespace nqlab {

// The archive is damaged, encrypted, or not one at all.
struct ArchiveError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

bool isArchiveName(std::string_view name);

struct ArchiveEntry {
    enum class Kind : std::uint8_t { file, folder, link };

    std::string path;  // UTF-8, with forward slashes and no leading "./"
    Kind kind = Kind::file;
    std::uint64_t size = 0;  // as the archive claims

    [[nodiscard]] bool leadsOutside() const;
};

class ArchiveReader {
public:
    explicit ArchiveReader(const fs::path& file);
    explicit ArchiveReader(std::string_view bytes);  // which must outlast the reader

    std::optional<ArchiveEntry> next();

    // The next part of the current entry; empty at its end.
    std::string_view readSome();

    // The current entry, or nothing if it proves longer than `most`.
    std::optional<std::string> read(std::uint64_t limit);

private:
    ArchiveReader();
    [[noreturn]] void fail() const;

    std::unique_ptr<archive, int (*)(archive*)> handle;
    std::string buffer;
};

// Makes an archive in memory. The same files always give the same bytes.
class ArchiveWriter {
public:
    // Of the kind that the name says, which isArchiveName() must accept.
    explicit ArchiveWriter(std::string_view name);
    ArchiveWriter(const ArchiveWriter&) = delete;
    ArchiveWriter& operator=(const ArchiveWriter&) = delete;

    void add(const std::string& path, std::string_view content, unsigned mode = 0644);
    std::string finish();

private:
    std::string bytes;
    std::unique_ptr<archive, int (*)(archive*)> handle;
};

}  // namespace nqlab
