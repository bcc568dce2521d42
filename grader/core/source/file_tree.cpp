#include "core/source/file_tree.hpp"

#include "core/model/puzzle.hpp"
#include "core/source/names.hpp"

namespace nqlab {
namespace {

class BytesInMemory : public FileContents {
public:
    explicit BytesInMemory(std::string bytes) : bytes(std::move(bytes)) {}

    [[nodiscard]] std::uint64_t size() const override { return bytes.size(); }

    [[nodiscard]] std::optional<std::string> read(std::uint64_t limit) const override {
        if (bytes.size() > limit) return std::nullopt;
        return bytes;
    }

private:
    std::string bytes;
};

bool isStudentFolder(const FileEntry& entry) {
    if (entry.path != "student" || entry.kind != FileEntry::Kind::folder) return false;
    bool hasLabSource = false;
    entry.contents->forEachEntry([&hasLabSource](const FileEntry& inner) {
        if (inner.path == labNames().source && inner.kind == FileEntry::Kind::file)
            hasLabSource = true;
    });
    return hasLabSource;
}

}  // namespace

bool FileEntry::isArchive() const {
    return kind == Kind::file && isArchiveName(path);
}

FileEntry fileInMemory(std::string path, std::string bytes) {
    return {std::move(path), FileEntry::Kind::file,
            std::make_shared<BytesInMemory>(std::move(bytes))};
}

FileTree handedInFrom(const std::shared_ptr<const FileContents>& folder) {
    FileTree work;
    bool isCopyOfLab = false;
    try {
        folder->forEachEntry([&](const FileEntry& entry) {
            if (isStudentFolder(entry)) {
                isCopyOfLab = true;
                work.insert(work.begin(), entry);
            } else if (kindOfName(entry.path) == FileKind::source) {
                work.push_back(entry);
            }
        });
    } catch (const std::runtime_error&) {
        isCopyOfLab = false;  // grading meets the same error, and reports it for this student alone
    }
    if (isCopyOfLab) return work;
    return {{"", FileEntry::Kind::folder, folder}};
}

}  // namespace nqlab
