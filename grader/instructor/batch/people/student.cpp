#include "instructor/batch/people/student.hpp"

#include <algorithm>
#include <array>

#include "core/base/sha256.hpp"
#include "core/base/text.hpp"
#include "core/source/candidates.hpp"

namespace nqlab {

void Upload::takeAdded(const Upload& added) {
    const bool hasCode =
        std::any_of(added.files.begin(), added.files.end(), [](const FileEntry& file) {
            return kindOfName(file.path) == FileKind::source || isArchiveName(file.path) ||
                   file.kind == FileEntry::Kind::folder;
        });
    if (hasCode) {
        std::vector<std::string> names;
        for (const FileEntry& file : added.files)
            names.push_back(file.path.empty() ? "a folder" : file.path);
        replacement = "What the instructor added (" + nameList(names) +
                      ") was graded in place of the upload.";
        clone = added.clone;
        files.clear();
    }
    files.insert(files.end(), added.files.begin(), added.files.end());
}

std::string displayName(const Student& student) {
    return printableLine(student.name.empty() ? student.id
                                              : student.name + " (" + student.id + ")");
}

std::string standingText(Standing standing) {
    constexpr std::array texts = {"", "excused", "test student", "not on the roster"};
    return texts.at(static_cast<std::size_t>(standing));
}

std::string fileNameFor(const std::string& id) {
    std::string name = replaceAll(shorten(printableLine(id), 60), "/", "_");
    if (name.empty() || name.starts_with(".")) name.insert(0, "_");
    return name == id ? name : name + "-" + sha256(id).substr(0, 8);
}

}  // namespace nqlab
