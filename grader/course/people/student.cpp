#include "course/people/student.hpp"

#include <array>

#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/upload/candidates.hpp"

namespace nqlab {
namespace {

bool hasCode(const Upload& upload) {
    return anyOf(upload.files, [](const FileEntry& file) {
        return kindOfName(file.path) == FileKind::source || isArchiveName(file.path) ||
               file.kind == FileEntry::Kind::folder;
    });
}

// The upload whose code is graded.
const Upload& newestCodeOf(const SentWork& work) {
    const Upload* newest = work.upload;
    for (const Upload* added : work.added) {
        if (hasCode(*added)) newest = added;
    }
    return *newest;
}

}  // namespace

FileTree SentWork::files() const {
    FileTree all = upload->files;
    for (const Upload* each : added) {
        if (hasCode(*each)) all.clear();
        all.insert(all.end(), each->files.begin(), each->files.end());
    }
    return all;
}

const std::string& SentWork::clone() const {
    return newestCodeOf(*this).clone;
}

std::string SentWork::replacement() const {
    const Upload& newest = newestCodeOf(*this);
    const bool wasOnlyPaperwork = upload->platform == Platform::none && !hasCode(*upload);
    if (&newest == upload || wasOnlyPaperwork) return "";
    std::vector<std::string> names;
    for (const FileEntry& file : newest.files)
        names.push_back(file.path.empty() ? "a folder" : file.path);
    return "What the instructor added (" + nameList(names) + ") was graded in place of the upload.";
}

std::vector<const SentWork*> Team::allWork() const {
    std::vector<const SentWork*> all;
    for (const SentWork& work : sent) all.push_back(&work);
    for (const Student* member : members) {
        for (const SentWork& work : member->sent) all.push_back(&work);
    }
    return all;
}

std::string shortName(const Student& student) {
    return printableLine(student.name.empty() ? student.id : student.name);
}

std::string displayName(const Student& student) {
    return printableLine(student.name.empty() ? student.id
                                              : student.name + " (" + student.id + ")");
}

std::string standingText(Standing standing) {
    constexpr std::array texts = {"", "excused", "not assigned", "test student",
                                  "not on the roster"};
    return texts.at(static_cast<std::size_t>(standing));
}

std::string fileNameFor(const std::string& id) {
    std::string name = replaceAll(shorten(printableLine(id), 60), "/", "_");
    if (name.empty() || name.starts_with(".")) name.insert(0, "_");
    return name == id ? name : name + "-" + sha256(id).substr(0, 8);
}

}  // namespace nqlab
