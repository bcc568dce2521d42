// The files that a student sent, wherever they come from: a folder, an archive, a class's zip, a
// git commit or the site's Open button. Each of those only fills a FileTree. What is read from it,
// and within which limits, is decided in file_listing.hpp.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/errors.hpp"

namespace nqlab {

struct FileEntry;
using EntryVisitor = std::function<void(const FileEntry&)>;

// What lies behind an entry. Nothing is read until it is asked for. Each source of files has a
// subclass; this class itself is an empty file or folder.
class FileContents {
public:
    virtual ~FileContents() = default;

    // A file's size in bytes. Within an archive it is the stated size, which may be false.
    virtual std::uint64_t size() const { return 0; }

    // A file's bytes, or nothing if there are more than `limit`.
    virtual std::optional<std::string> read(std::uint64_t /*limit*/) const { return ""; }

    // Visits what a folder or an archive holds, with paths that start inside it. Throws a
    // UsageError for an archive that is damaged, encrypted or of an unknown kind. An archive is
    // read once from start to end, so a plain file in it can be read only during its visit.
    virtual void forEachEntry(const EntryVisitor& /*visit*/) const {}
};

struct FileEntry {
    // A link is anything else that is no plain file. Links and git submodules are never followed.
    enum class Kind : std::uint8_t { file, folder, link, submodule };

    std::string path;  // with forward slashes; "" for a folder that is the whole upload
    Kind kind = Kind::file;
    std::shared_ptr<const FileContents> contents = std::make_shared<FileContents>();
};

// The entries at the top of an upload.
using FileTree = std::vector<FileEntry>;

FileEntry fileInMemory(std::string path, std::string bytes);

// What a folder hands in. Of a copy of the lab, whose build folders may be huge, that is student/
// and any source files beside it; if student/ still holds the skeleton, it is all but the lab's own
// folders. Of any other folder it is everything.
FileTree handedInFrom(const std::shared_ptr<const FileContents>& folder);

}  // namespace nqlab
