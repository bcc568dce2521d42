#include "instructor/batch/results_folder.hpp"

#include "core/base/errors.hpp"
#include "core/base/sha256.hpp"
#include "core/base/text.hpp"
#include "core/json/score_json.hpp"
#include "core/model/puzzle.hpp"
#include "core/report/next_step.hpp"
#include "instructor/batch/state_folder.hpp"

namespace nqlab {
namespace {

Mark markOf(const Student& student, const Report& report) {
    const NextStep next = nextStep(report);
    Mark mark{.student = &student,
              .status = report.status,
              .score = report.score(),
              .mark = report.mark(),
              .slip = report.slip,
              .mistake = next.mistake(),
              .stalledAt = next.exercise == nullptr ? "" : next.exercise->id,
              .problem = printableLine(report.refusal.happened)};
    for (const ExerciseResult& exercise : report.exercises) {
        mark.exerciseScores.push_back(exercise.score());
        mark.corrected = mark.corrected || exercise.correction.has_value();
    }
    return mark;
}

}  // namespace

ResultsFolder::ResultsFolder(fs::path out, const Grader& grader)
    : folder(std::move(out)),
      grader(grader),
      fingerprint(grader.fingerprint()),
      pageMaker(grader.home(), grader.lab().title()),
      replayPage(grader.replayPage()),
      lock(claimResultsFolder(folder)) {}

fs::path ResultsFolder::fileOf(const char* kind, const Student& student, const char* ending) const {
    return folder / kind / (fileNameFor(student.id) + ending);
}

// The stored file is the key on one line, and then the report before any override.
std::optional<Report> ResultsFolder::storedReport(const Student& student,
                                                  const std::string& key) const try {
    const std::string stored = readFile(fileOf(".nqlab/graded", student, ""));
    if (!stored.starts_with(key + "\n")) return std::nullopt;
    Report report = reportFromJson(std::string_view(stored).substr(key.size() + 1));
    const bool lostReplay =
        report.status == Status::graded && !fs::exists(fileOf("replays", student, ".html"));
    if (lostReplay) return std::nullopt;
    return report;
} catch (const GraderError&) {
    return std::nullopt;  // missing or damaged: grade again
}

void ResultsFolder::gradeAfresh(const Student& student, Graded& graded,
                                const std::string& key) const {
    const fs::path stored = fileOf(".nqlab/graded", student, "");
    const fs::path replay = fileOf("replays", student, ".html");
    fs::remove(stored);
    fs::remove(replay);
    if (graded.submission) grader.judge(graded);
    grader.findSlip(graded);
    try {
        if (graded.build)
            writeFile(replay, replayPage.render(mostTellingRun(graded), *graded.submission));
    } catch (const GraderError&) {  // the score stands, and the next run tries the replay again
    }
    if (graded.report.hasScore())
        writeFile(stored, key + "\n" + toJson(graded.report, Reader::instructor));
}

void ResultsFolder::writeSources(const Student& student, const Graded& graded) const {
    const fs::path sources = fileOf("sources", student, "");
    std::map<std::string, std::string> files;
    if (const std::optional<Submission>& sent = graded.submission) {
        files[labNames().source] = sent->source;
        if (sent->header) files[labNames().header] = *sent->header;
        for (const OwnFile& file : sent->ownFiles) files[file.name] = file.text;
    }
    for (const auto& [name, text] : files) updateFile(sources / name, text);
    if (!fs::is_directory(sources)) return;
    for (const fs::path& old : listFolder(sources)) {
        if (!files.contains(old.filename()) && fs::is_regular_file(old)) fs::remove(old);
    }
}

Mark ResultsFolder::settle(const Student& student, const std::vector<Override>& overrides) const {
    Graded graded =
        student.parts.empty() ? Graded{blankReport(grader.lab())} : grader.receive(student.parts);
    Report& report = graded.report;
    if (student.parts.empty()) report.refuse({Status::noSubmission, "Nothing was handed in."});
    const std::string key =
        sha256(fingerprint + report.sourceHash + report.message() + join(report.notes, "\n"));
    std::optional<Report> stored = storedReport(student, key);
    if (stored) {
        report = std::move(*stored);
        report.slipCost = grader.lab().slipCost;
    } else {
        gradeAfresh(student, graded, key);
    }
    const WorkHash work = overrides.empty() ? WorkHash{} : workOf(student, report);
    for (ExerciseResult& exercise : report.exercises) {
        for (const Override& entry : overrides) {
            if (entry.exercise == exercise.id && entry.appliesTo(work))
                exercise.correction = entry.correction;
        }
    }
    Mark mark = markOf(student, report);
    mark.work = work;
    if (graded.submission) mark.passedOver = graded.submission->passedOver;
    mark.regraded = !stored;
    mark.hasReplay = fs::exists(fileOf("replays", student, ".html"));
    writeSources(student, graded);
    updateFile(fileOf("feedback", student, ".html"), pageMaker.feedback(report, mark));
    updateFile(fileOf("students", student, ".json"), toJson(report));
    return mark;
}

std::vector<std::string> ResultsFolder::takeChanges(const std::vector<Mark>& marks) const {
    const fs::path file = stateFolderOf(folder) / "last-scores";
    const bool isRerun = fs::exists(file);
    std::map<std::string, std::string> before;
    for (const std::string& line : splitLines(isRerun ? readFile(file) : "")) {
        const std::vector<std::string> cells = split(line, '\t');
        before[cells.front()] = cells.back();
    }
    std::vector<std::string> changes;
    std::string text;
    for (const Mark& mark : marks) {
        const std::string id = fileNameFor(mark.student->id);
        const std::string now =
            mark.belongsInGradebook() ? std::to_string(mark.mark) : statusId(mark.status);
        const auto last = before.extract(id);
        const std::string was = last.empty() ? "not in the class" : last.mapped();
        if (isRerun && was != now)
            changes.push_back(join({displayName(*mark.student), ": ", was, " -> ", now}, ""));
        text += join({id, now}, "\t") + "\n";
    }
    for (const auto& [id, was] : before)
        changes.push_back(join({id, ": ", was, " -> not in the class"}, ""));
    updateFile(file, text);
    return changes;
}

}  // namespace nqlab
