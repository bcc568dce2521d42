#include "engine/upload/file_tree.hpp"

#include "engine/model/lab_names.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/file_listing.hpp"
#include "engine/upload/names.hpp"
#include "engine/upload/skeleton.hpp"

namespace nqlab {
namespace {

class BytesInMemory : public FileContents {
public:
    explicit BytesInMemory(std::string bytes) : bytes(std::move(bytes)) {}

    std::uint64_t size() const override { return bytes.size(); }

    std::optional<std::string> read(std::uint64_t limit) const override {
        if (bytes.size() > limit) return std::nullopt;
        return bytes;
    }

private:
    std::string bytes;
};

}  // namespace

FileEntry fileInMemory(std::string path, std::string bytes) {
    return {std::move(path), FileEntry::Kind::file,
            std::make_shared<BytesInMemory>(std::move(bytes))};
}

FileTree handedInFrom(const std::shared_ptr<const FileContents>& folder) {
    FileTree entries;
    std::optional<std::string> source;  // student/nqueens.cpp
    const EntryVisitor readIfSource = [&source](const FileEntry& entry) {
        if (entry.path == sourceName && entry.kind == FileEntry::Kind::file)
            source = decodeText(entry.contents->read(limits::sourceBytes).value_or("")).text;
    };
    try {
        folder->forEachEntry([&](const FileEntry& entry) {
            entries.push_back(entry);
            if (entry.path == "student" && entry.kind == FileEntry::Kind::folder)
                entry.contents->forEachEntry(readIfSource);
        });
    } catch (const std::runtime_error&) {
        source.reset();  // grading meets the same error, and reports it for this student alone
    }
    if (!source) return {{"", FileEntry::Kind::folder, folder}};

    const bool workMayBeElsewhere = isSkeleton(*source);
    std::erase_if(entries, [&](const FileEntry& entry) {
        if (entry.path == "student" || kindOfName(entry.path) == FileKind::source) return false;
        return !workMayBeElsewhere || isInLabsOwnFolder(entry.path + "/");
    });
    return entries;
}

}  // namespace nqlab
