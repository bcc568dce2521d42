#include "instructor/batch/people/student.hpp"

#include <algorithm>
#include <array>

#include "core/base/sha256.hpp"
#include "core/base/text.hpp"
#include "core/source/candidates.hpp"
#include "host/upload/archive.hpp"

namespace nqlab {

void Upload::takeAdded(const Upload& added) {
    const bool hasCode =
        std::any_of(added.parts.begin(), added.parts.end(), [](const UploadPart& part) {
            return kindOfName(part.name) == FileKind::source || isArchiveName(part.name) ||
                   fs::is_directory(fs::symlink_status(part.path));
        });
    if (hasCode) {
        std::vector<std::string> names;
        for (const UploadPart& part : added.parts)
            names.push_back(part.name.empty() ? "a folder" : part.name);
        replacement = "What the instructor added (" + nameList(names) +
                      ") was graded in place of the upload.";
        clone = added.clone;
        parts.clear();
    }
    parts.insert(parts.end(), added.parts.begin(), added.parts.end());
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
