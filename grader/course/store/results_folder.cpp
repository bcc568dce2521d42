#include "course/store/results_folder.hpp"

#include "course/sheets/feedback.hpp"
#include "engine/base/sha256.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/names.hpp"
#include "hosts/linux/upload/archive.hpp"

namespace nqlab {
namespace {

// Canvas gives a student what is returned under the name of their own file, so it must be of that
// type.
std::string canvasFile(const HandIn& carrier, const Grade& grade, const std::string& page) {
    const std::string summary = summaryComment(grade);
    const std::vector<TextFile> files = filesOf(grade.submission);
    if (isArchiveName(carrier.fileName)) {
        ArchiveWriter archive(carrier.fileName);
        archive.add("feedback.html", page);
        for (const TextFile& file : files)
            archive.add(file.path, (&file == files.data() ? summary : "") + annotated(file, grade));
        return archive.finish();
    }
    if (!files.empty()) return summary + annotated(files.front(), grade);
    if (carrier.file.kind != FileEntry::Kind::file) return summary;
    return summary +
           decodeSource(carrier.file.contents->read(limits::sourceBytes).value_or("")).text;
}

// A script sends feedback/ID.md on, so none may be left from an earlier class list.
void removeMarkdownOfOthers(const fs::path& folder, const ClassList& list) {
    if (!fs::is_directory(folder)) return;
    std::set<fs::path> wanted;
    for (const Student& student : list.students) {
        if (student.canBeSentFeedback()) wanted.insert(fileNameFor(student.id) + ".md");
    }
    for (const fs::path& file : listFolder(folder)) {
        const bool isOurs = file.extension() == ".md" && readFile(file).starts_with("# N Queens: ");
        if (isOurs && !wanted.contains(file.filename())) fs::remove(file);
    }
}

}  // namespace

ResultsFolder::ResultsFolder(const fs::path& out, const Grader& grader, const Course& course)
    : path(out), pages(grader, course), lock(claimResultsFolder(out)) {
    for (const std::string& name : {sourceName, headerName})
        write("skeleton/" + name, readFile(labPaths().lab / "student" / name));
    removeMarkdownOfOthers(out / "feedback", course.list);
}

void ResultsFolder::write(const fs::path& name, const std::string& text) const {
    if (text.empty()) {
        fs::remove(path / name);
    } else {
        updateFile(path / name, text);
    }
}

void ResultsFolder::write(const char* folder, const std::string& id, const std::string& text,
                          const char* ending) const {
    write(fs::path(folder) / (fileNameFor(id) + ending), text);
}

void ResultsFolder::writeStudent(Grade& grade) const {
    const std::string& id = grade.student->id;
    const fs::path sources = path / "sources" / fileNameFor(id);
    std::set<fs::path> stale;
    if (fs::is_directory(sources)) stale.insert(fs::directory_iterator(sources), {});
    for (const TextFile& file : filesOf(grade.submission)) {
        updateFile(sources / file.path, file.bytes);
        stale.erase(sources / file.path);
    }
    for (const fs::path& file : stale) {
        if (fs::is_regular_file(file)) fs::remove(file);
    }

    write("replays", id, grade.hasReplay ? pages.player.render(grade.replay) : "");
    write("feedback", id, pages.feedback(grade, displayName(*grade.student), &grade.markingPart));
    if (grade.student->canBeSentFeedback()) write("feedback", id, feedbackMarkdown(grade), ".md");
    write("students", id, grade.toJson(), ".json");
}

void ResultsFolder::keepDelivery(const Delivery& delivery) {
    const Grade& grade = *delivery.grade;
    const std::string page =
        delivery.isShared
            ? pages.feedback(grade, grade.team->name.empty() ? "Your group" : grade.team->name)
            : readFile(path / "feedback" / (fileNameFor(grade.student->id) + ".html"));
    const fs::path file = path / stateFolder / "returns" / sha256(delivery.name);
    updateFile(file,
               delivery.carrier == nullptr ? page : canvasFile(*delivery.carrier, grade, page));
    const std::lock_guard guard(mutex);
    returned[delivery.name] = file;
}

void ResultsFolder::writeReturnZip() const {
    ArchiveWriter archive("return.zip");
    for (const auto& [name, file] : returned) archive.add(name, readFile(file));
    write("return.zip", returned.empty() ? "" : archive.finish());
}

}  // namespace nqlab
