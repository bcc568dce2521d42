#include "course/store/results_folder.hpp"

#include "course/sheets/class_tables.hpp"
#include "course/sheets/feedback.hpp"
#include "course/store/state_folder.hpp"
#include "engine/base/sha256.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/names.hpp"
#include "hosts/linux/upload/archive.hpp"

namespace nqlab {
namespace {

// Canvas gives a student what is returned under the name of their own file, so it must be of that
// type.
std::string canvasFile(const Judged& judged, const Delivery& delivery, const std::string& page) {
    const HandIn& carrier = *delivery.carrier;
    const Report report = withoutHiddenDetails(judged.report);
    const std::string summary = summaryComment(report, *delivery.grade);
    const std::vector<TextFile> files = filesOf(judged.submission);
    if (isArchiveName(carrier.fileName)) {
        ArchiveWriter archive(carrier.fileName);
        archive.add("feedback.html", page);
        for (const TextFile& file : files)
            archive.add(file.path, (&file == files.data() ? summary : "") +
                                       annotated(file, report, *delivery.grade));
        return archive.finish();
    }
    if (!files.empty()) return summary + annotated(files.front(), report, *delivery.grade);
    if (carrier.file.kind != FileEntry::Kind::file) return summary;
    return summary +
           decodeSource(carrier.file.contents->read(limits::sourceBytes).value_or("")).text;
}

}  // namespace

ResultsFolder::ResultsFolder(fs::path out, const Grader& grader)
    : path(std::move(out)),
      state(stateFolderOf(path)),
      pages(grader),
      lock(claimResultsFolder(path)) {
    for (const std::string& given : studentPaths)
        updateFile(path / "skeleton" / fs::path(given).filename(),
                   readFile(grader.paths().lab / given));
}

fs::path ResultsFolder::fileOf(const char* kind, const Student& student, const char* ending) const {
    return path / kind / (fileNameFor(student.id) + ending);
}

void ResultsFolder::removeMarkdownOfOthers(const std::deque<Student>& students) const {
    if (!fs::is_directory(path / "feedback")) return;
    std::set<fs::path> wanted;
    for (const Student& student : students) {
        if (student.canBeSentFeedback()) wanted.insert(fileOf("feedback", student, ".md"));
    }
    for (const fs::path& file : listFolder(path / "feedback")) {
        const bool isOurs = file.extension() == ".md" && readFile(file).starts_with("# N Queens: ");
        if (isOurs && !wanted.contains(file)) fs::remove(file);
    }
}

void ResultsFolder::writeSources(const Student& student,
                                 const std::optional<Submission>& sent) const {
    const fs::path sources = fileOf("sources", student, "");
    std::set<std::string> names;
    for (const TextFile& file : filesOf(sent)) {
        updateFile(sources / file.path, file.bytes);
        names.insert(file.path);
    }
    if (!fs::is_directory(sources)) return;
    for (const fs::path& old : listFolder(sources)) {
        if (!names.contains(old.filename()) && fs::is_regular_file(old)) fs::remove(old);
    }
}

std::string ResultsFolder::writeStudent(const Judged& judged, const Grade& grade) const {
    const Student& student = *grade.student;
    writeSources(student, judged.submission);
    if (judged.replay.empty()) {
        fs::remove(fileOf("replays", student, ".html"));
    } else {
        updateFile(fileOf("replays", student, ".html"), pages.replay(judged.replay));
    }
    PageAndPart feedback = pages.feedback(judged, grade, displayName(student));
    updateFile(fileOf("feedback", student, ".html"), feedback.page);
    if (student.canBeSentFeedback())
        updateFile(fileOf("feedback", student, ".md"), feedbackMarkdown(judged, grade));
    updateFile(fileOf("students", student, ".json"), toJson(judged.report, grade));
    return std::move(feedback.part);
}

std::string ResultsFolder::writeInterview(const Judged& judged, const Grade& grade,
                                          const std::string& quiz) const {
    PageAndPart interview = pages.interview(judged, grade, quiz);
    updateFile(fileOf("interviews", *grade.student, ".html"), interview.page);
    return std::move(interview.part);
}

void ResultsFolder::writeTimeline(const Grade& grade, const std::vector<Diff>& changes) const {
    updateFile(fileOf("timelines", *grade.student, ".html"), pages.timeline(grade, changes));
}

void ResultsFolder::writeMistake(const std::string& mistake, const std::string& replay) const {
    updateFile(path / "mistakes" / (fileNameFor(mistake) + ".html"),
               pages.replay(replay, Audience::room));
}

void ResultsFolder::writeDelivery(const Judged& judged, const Delivery& delivery) const {
    const Grade& grade = *delivery.grade;
    const std::string group = grade.team->name.empty() ? "Your group" : grade.team->name;
    const std::string page = delivery.isShared
                                 ? pages.feedback(judged, grade, group).page
                                 : readFile(fileOf("feedback", *grade.student, ".html"));
    updateFile(state / "returns" / sha256(delivery.name),
               delivery.carrier == nullptr ? page : canvasFile(judged, delivery, page));
}

void ResultsFolder::writeReturnZip(const std::set<std::string>& names) const {
    const fs::path zip = path / "return.zip";
    if (names.empty()) {
        fs::remove(zip);
        return;
    }
    ArchiveWriter archive(zip.string());
    for (const std::string& name : names)
        archive.add(name, readFile(state / "returns" / sha256(name)));
    updateFile(zip, archive.finish());
}

bool ResultsFolder::writeMarkingSheet(const std::string& text) const {
    const std::optional<std::string> sheet = readIfThere(path / "marking.csv");
    if (sheet && !isBlankMarkingSheet(*sheet)) return false;
    updateFile(path / "marking.csv", text);
    return true;
}

}  // namespace nqlab
