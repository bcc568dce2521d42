#include "hosts/linux/upload/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>

#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "engine/base/interrupt.hpp"
#include "engine/base/text.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/file_listing.hpp"
#include "engine/upload/names.hpp"

namespace nqlab {
namespace {

// libarchive converts names to the thread's locale, and loses accented ones in the C locale. The
// locale is UTF-8 for as long as the result exists.
auto useUtf8Names() {
    static const locale_t first = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    static const locale_t second = newlocale(LC_CTYPE_MASK, "en_US.UTF-8", nullptr);
    return std::shared_ptr<std::remove_pointer_t<locale_t>>(
        uselocale(first != nullptr ? first : second), uselocale);
}

void checkWriting(int status) {
    if (status < ARCHIVE_WARN) throw GraderError("cannot make an archive");
}

std::string entryPath(archive_entry* entry) {
    const char* raw = archive_entry_pathname(entry);
    std::string path = raw == nullptr ? "(unreadable name)" : raw;
    if (!isUtf8(path)) path = toUtf8(path, "CP437");  // what Windows' own zip folders write
    return normalisedPath(path);
}

FileEntry::Kind entryKind(archive_entry* entry) {
    const auto type = archive_entry_filetype(entry);
    if (type == AE_IFDIR) return FileEntry::Kind::folder;
    const bool isFile = type == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
    return isFile ? FileEntry::Kind::file : FileEntry::Kind::link;
}

// The entry that a reader is at.
class CurrentEntry : public FileContents {
public:
    CurrentEntry(ArchiveReader& reader, const ArchiveEntry& entry)
        : reader(reader), bytes(entry.size) {
        if (entry.kind != FileEntry::Kind::file || !isArchiveName(entry.path) ||
            isIgnored(entry.path))
            return;
        // One that is too large to keep gets a size over the limit, and is never opened.
        innerArchive = reader.read(limits::keptBytes);
        bytes = innerArchive ? innerArchive->size() : std::max(bytes, limits::keptBytes + 1);
    }

    std::uint64_t size() const override { return bytes; }
    std::optional<std::string> read(std::uint64_t limit) const override {
        return reader.read(limit);
    }
    void forEachEntry(const EntryVisitor& visit) const override {
        if (innerArchive) ArchiveReader(std::string_view(*innerArchive)).forEachEntry(visit);
    }

private:
    ArchiveReader& reader;
    std::uint64_t bytes;
    // An archive inside another is opened after the outer one has been read to its end.
    std::optional<std::string> innerArchive;
};

}  // namespace

// The formats are named one by one: "all" includes filters that start other programs.
ArchiveReader::ArchiveReader()
    : handle(archive_read_new(), archive_read_free), buffer(std::size_t{64} << 10U, '\0') {
    archive_read_support_format_zip(handle.get());
    archive_read_support_format_tar(handle.get());
    archive_read_support_format_7zip(handle.get());
    archive_read_support_filter_gzip(handle.get());
    archive_read_support_filter_bzip2(handle.get());
    archive_read_support_filter_xz(handle.get());
}

ArchiveReader::ArchiveReader(const fs::path& file) : ArchiveReader() {
    if (archive_read_open_filename(handle.get(), file.c_str(), buffer.size()) != ARCHIVE_OK) fail();
}

ArchiveReader::ArchiveReader(std::string_view bytes) : ArchiveReader() {
    if (archive_read_open_memory(handle.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) fail();
}

std::optional<ArchiveEntry> ArchiveReader::next() {
    throwIfInterrupted();
    const auto names = useUtf8Names();
    archive_entry* entry = nullptr;
    const int result = archive_read_next_header(handle.get(), &entry);
    if (result == ARCHIVE_EOF) return std::nullopt;
    if (result != ARCHIVE_OK && result != ARCHIVE_WARN) fail();
    const la_int64_t size = std::max<la_int64_t>(archive_entry_size(entry), 0);
    return ArchiveEntry{entryPath(entry), entryKind(entry), static_cast<std::uint64_t>(size)};
}

void ArchiveReader::forEachEntry(const EntryVisitor& visit) {
    while (const std::optional<ArchiveEntry> entry = next())
        visit({entry->path, entry->kind, std::make_shared<CurrentEntry>(*this, *entry)});
}

std::string_view ArchiveReader::readSome() {
    const la_ssize_t count = archive_read_data(handle.get(), buffer.data(), buffer.size());
    if (count < 0) fail();
    return {buffer.data(), static_cast<std::size_t>(count)};
}

std::optional<std::string> ArchiveReader::read(std::uint64_t limit) {
    std::string content;
    for (std::string_view part = readSome(); !part.empty(); part = readSome()) {
        if (content.size() + part.size() > limit) return std::nullopt;
        content += part;
    }
    return content;
}

void ArchiveReader::fail() const {
    const char* reason = archive_error_string(handle.get());
    const std::string said = lowerCase(reason == nullptr ? "" : reason);
    if (contains(said, "passphrase") || contains(said, "encrypt")) {
        throw UsageError("it needs a password");
    }
    if (contains(said, "compression method") || contains(said, "codec")) {
        const std::string method = contains(said, "deflation-64") ? "Deflate64" : "a method";
        throw UsageError("it is compressed with " + method +
                         ", which nqlab cannot read; unpack it, and use the files themselves");
    }
    throw UsageError("it is damaged, or not an archive");
}

ArchiveWriter::ArchiveWriter(std::string_view name)
    : handle(archive_write_new(), archive_write_free) {
    const std::string ending = fs::path(lowerCase(name)).extension();
    const std::string kind =
        isOneOf(ending, {".gz", ".bz2", ".xz"}) ? "a.tar" + ending : "a" + ending;
    const auto append = [](archive* /*writer*/, void* text, const void* part, std::size_t size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(part), size);
        return static_cast<la_ssize_t>(size);
    };
    const auto names = useUtf8Names();
    checkWriting(archive_write_set_format_filter_by_ext(handle.get(), kind.c_str()));
    // Each option is for one format, and the others refuse it, so the results are not checked.
    archive_write_set_option(handle.get(), "zip", "compression-level", "1");
    archive_write_set_option(handle.get(), "gzip", "timestamp", nullptr);
    checkWriting(archive_write_set_bytes_per_block(handle.get(), 0));
    checkWriting(archive_write_open(handle.get(), &bytes, nullptr, append, nullptr));
}

void ArchiveWriter::add(const std::string& path, std::string_view content, unsigned mode) {
    constexpr time_t fixedDate = 1'000'000'000;
    const auto names = useUtf8Names();
    const std::shared_ptr<archive_entry> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), static_cast<mode_t>(AE_IFREG | mode));
    archive_entry_set_size(entry.get(), std::ssize(content));
    archive_entry_set_mtime(entry.get(), fixedDate, 0);
    checkWriting(archive_write_header(handle.get(), entry.get()));
    if (archive_write_data(handle.get(), content.data(), content.size()) != std::ssize(content))
        checkWriting(ARCHIVE_FATAL);
}

std::string ArchiveWriter::finish() {
    checkWriting(archive_write_close(handle.get()));
    return std::move(bytes);
}

}  // namespace nqlab
