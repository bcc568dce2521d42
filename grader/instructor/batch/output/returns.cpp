#include "instructor/batch/output/returns.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/report/step_view.hpp"
#include "core/source/encoding.hpp"
#include "core/source/names.hpp"
#include "core/source/tokens.hpp"
#include "host/upload/archive.hpp"
#include "instructor/batch/output/annotations.hpp"

namespace nqlab {
namespace {

// No line may run on into the code, or end a comment of the student's that it lies in.
std::string asComment(const std::string& text) {
    std::string comment;
    for (const std::string& line :
         splitLines(replaceAll(replaceAll(printable(text), "*/", "* /"), "/*", "/ *"))) {
        comment += line.empty() ? "// >>" : "// >> " + line;
        comment += trim(line).ends_with("\\") ? "  //\n" : "\n";
    }
    return comment;
}

std::string plainText(const FindingView& view) {
    return toText(view, {.style = {}, .compact = true});
}

// Each annotation goes under its line, or under the end of a literal or macro that starts there.
std::string annotated(const TextFile& file, const Report& report) {
    const std::multimap<int, Annotation> notes = annotationsOf(report, file.path);
    const std::vector<Token> tokens = tokenize(file.bytes);
    auto note = notes.begin();
    auto token = tokens.begin();
    std::string text;
    std::size_t end = 0;
    int number = 0;
    for (const std::string& line : splitLines(file.bytes)) {
        text += line + "\n";
        number++;
        end += line.size() + 1;
        while (token != tokens.end() && token->end() < end) ++token;
        if (trim(line).ends_with("\\") || (token != tokens.end() && token->begin < end)) continue;
        for (; note != notes.end() && note->first <= number; ++note) {
            Finding finding = *note->second.finding;
            if (!finding.placeReason.empty()) finding.happened += " " + finding.placeReason;
            finding.place = {};
            text += asComment("^^^ " + note->second.title() + "\n" + plainText(viewOf(finding)));
        }
    }
    return text;
}

std::string summaryComment(const Grade& grade, const Mark& mark) {
    const Report& report = grade.report;
    std::vector<std::string> lines = {labNames().title + ": " + headlineOf(grade, mark)};
    for (const auto& some : {grade.changesByHand(), factsOf(grade, mark), report.notes}) {
        for (const std::string& line : some) lines.push_back(wrap(line));
    }
    lines.emplace_back();
    for (const ExerciseResult& exercise : report.exercises) {
        if (report.status == Status::graded)
            lines.push_back(exercise.id + ": " + std::to_string(grade.score(exercise)) + " / " +
                            std::to_string(exercise.maxScore()));
    }
    FindingView next = viewOf(nextStep(report), Medium::returnedWork);
    // A finding with a line in this file is written there, so here it needs only the advice.
    if (next.place.line > 0 && next.place.file == labNames().source) {
        next.paragraphs = {next.paragraphs.back()};
        next.board = {};
    }
    lines.push_back("\n" + next.title + "\n" + plainText(next));
    lines.push_back("\n" + wrap("All feedback is in comments that start with >>. Line numbers are "
                                "those of your file without them."));
    return asComment(join(lines, "\n"));
}

// The one that held the graded source; or else any that can carry feedback.
const HandIn* carrierOf(const std::vector<HandIn>& handIns, const GradedUpload& judged) {
    const HandIn* carrier = nullptr;
    for (const HandIn& each : handIns) {
        if (kindOfName(each.fileName) != FileKind::source && !isArchiveName(each.fileName) &&
            !(judged.submission && judged.submission->sourcePath == each.fileName))
            continue;
        const bool wasGraded =
            judged.submission &&
            (judged.submission->sourcePath + "/").starts_with(each.fileName + "/");
        if (carrier == nullptr || wasGraded) carrier = &each;
    }
    return carrier;
}

// Moodle reads the folder, or the start of a flat name, as it wrote it.
std::string moodleName(const HandIn& handIn) {
    if (handIn.fileName.empty()) return handIn.entry + "/feedback.html";
    return handIn.entry.substr(0, handIn.entry.size() - handIn.fileName.size()) + "feedback.html";
}

}  // namespace

ReturnFile prepareReturn(const GradedUpload& judged, const Mark& mark, const fs::path& page,
                         const fs::path& spare) {
    const std::vector<HandIn>& handIns = mark.sender->sent.handIns;
    if (handIns.empty()) return {};
    if (mark.student->isInDoubt()) return {.obstacle = "it is not certain whose work this is"};
    if (!mark.hasScore()) return {.obstacle = "their work is not graded yet"};
    if (handIns.front().platform == Platform::moodle) return {moodleName(handIns.front()), page};
    const HandIn* carrier = carrierOf(handIns, judged);
    if (carrier == nullptr) return {.obstacle = "Canvas would call it " + handIns.front().fileName};

    const std::string summary = summaryComment(judged.grade, mark);
    const std::vector<TextFile> files = filesOf(judged.submission);
    if (isArchiveName(carrier->fileName)) {
        ArchiveWriter archive(carrier->fileName);
        archive.add("feedback.html", readFile(page));
        for (const TextFile& file : files)
            archive.add(file.path, (&file == files.data() ? summary : "") +
                                       annotated(file, judged.grade.report));
        updateFile(spare, archive.finish());
    } else if (files.empty()) {
        std::string sent;
        if (carrier->file.kind == FileEntry::Kind::file)
            sent = carrier->file.contents->read(limits::sourceBytes).value_or("");
        updateFile(spare, summary + decodeSource(sent).text);
    } else {
        updateFile(spare, summary + annotated(files.front(), judged.grade.report));
    }
    return {carrier->entry, spare};
}

bool writeReturnZip(std::vector<Mark>& marks, const fs::path& zip) {
    const bool isFromPlatform = std::any_of(marks.begin(), marks.end(), [](const Mark& mark) {
        return !mark.sender->sent.handIns.empty();
    });
    std::map<std::string, std::vector<Mark*>> sharing;
    for (Mark& mark : marks) {
        if (isFromPlatform && !mark.sentNothing() && mark.sender->sent.handIns.empty())
            mark.returned.obstacle = "their work is not from the download";
        if (!mark.returned.name.empty()) sharing[mark.returned.name].push_back(&mark);
    }
    ArchiveWriter archive(zip.string());
    bool hasAny = false;
    for (auto& [name, members] : sharing) {
        // That one member is excused is not for the others to read.
        if (members.size() > 1) std::erase_if(members, std::mem_fn(&Mark::needsNoMark));
        if (members.empty()) continue;
        const Mark& first = *members.front();
        const auto isAlike = [&first](const Mark* other) {
            return other->corrections == first.corrections && other->work.hash == first.work.hash;
        };
        if (std::all_of(members.begin(), members.end(), isAlike)) {
            archive.add(name, readFile(first.returned.path));
            hasAny = true;
            continue;
        }
        for (Mark* member : members)
            member->returned = {.obstacle =
                                    "their group shares one file, but not the same corrections"};
    }
    if (hasAny) {
        updateFile(zip, archive.finish());
    } else {
        fs::remove(zip);
    }
    return hasAny;
}

}  // namespace nqlab
