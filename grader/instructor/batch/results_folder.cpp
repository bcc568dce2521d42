#include "instructor/batch/results_folder.hpp"

#include <set>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/report/next_step.hpp"
#include "instructor/batch/identical.hpp"
#include "instructor/batch/output/annotations.hpp"
#include "instructor/batch/output/returns.hpp"
#include "instructor/batch/state_folder.hpp"

namespace nqlab {
namespace {

Mark markOf(const Student& student, const DueWork& work) {
    const GradedUpload& judged = work.judged;
    const Grade& grade = judged.grade;
    const Report& report = grade.report;
    const NextStep next = nextStep(report);
    Mark mark{.student = &student,
              .sender = work.sender,
              .status = report.status,
              .score = grade.score(),
              .mark = grade.mark(),
              .slip = report.slip,
              .unmarked = grade.unmarked(),
              .corrections = grade.changesByHand(),
              .mistake = next.mistake(),
              .stalledAt = next.exercise == nullptr ? "" : next.exercise->id,
              .problem = printableLine(report.refusal.happened),
              .passedOver = judged.submission ? judged.submission->passedOver : "",
              .commit = grade.commit,
              .laterMark = grade.laterMark,
              .history = work.history,
              .groupDoubt = work.groupDoubt,
              .work = judged.work,
              .code = work.code,
              .rescored = !grade.corrections.empty(),
              .isCapped = grade.mark() != grade.uncappedMark(),
              .hasReplay = !judged.replay.empty()};
    for (const ExerciseResult& exercise : report.exercises)
        mark.exerciseScores.push_back(grade.score(exercise));
    mark.corrected = mark.rescored;
    for (const Adjustment& each : grade.adjustments) {
        if (each.kind == Adjustment::Kind::manual) mark.manualPoints.push_back(each.points);
        mark.corrected = mark.corrected || each.points.has_value();
    }
    return mark;
}

}  // namespace

ResultsFolder::ResultsFolder(fs::path out, const Grader& grader)
    : folder(std::move(out)),
      lab(grader.lab()),
      skeleton(skeletonHash(grader.paths())),
      pageMaker(grader),
      lock(claimResultsFolder(folder)),
      cachedGrader(grader, stateFolderOf(folder) / "graded") {
    for (const std::string& path : labNames().studentPaths())
        updateFile(folder / "skeleton" / fs::path(path).filename(),
                   readFile(grader.paths().root / path));
}

fs::path ResultsFolder::fileOf(const char* kind, const Student& student, const char* ending) const {
    return folder / kind / (fileNameFor(student.id) + ending);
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

Mark ResultsFolder::gradeAndWrite(const Student& student, const Deadline& deadline,
                                  const std::vector<Override>& overrides) const {
    DueWork work = dueWorkOf(student, deadline, cachedGrader, skeleton);
    GradedUpload& judged = work.judged;
    const bool regraded = cachedGrader.isNewFor(student.id, judged);
    if (const std::string& note = work.sender->sent.replacement; !note.empty())
        judged.grade.report.notes.push_back(note);
    applyOverrides(judged.grade, lab, overrides, judged.work);
    Mark mark = markOf(student, work);
    mark.regraded = regraded;

    writeSources(student, judged.submission);
    const fs::path replay = fileOf("replays", student, ".html");
    if (mark.hasReplay) {
        updateFile(replay, pageMaker.replay(judged.replay));
    } else {
        fs::remove(replay);
    }
    const std::string json = toJson(judged.grade);
    judged.grade.report = withoutHiddenDetails(judged.grade.report);
    const fs::path page = fileOf("feedback", student, ".html");
    updateFile(page, pageMaker.feedback(judged, mark));
    mark.returned = prepareReturn(judged, mark, page, fileOf(".nqlab/returns", student, ""));
    updateFile(fileOf("students", student, ".json"), json);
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
        const std::string now = mark.hasMark() ? pointsText(mark.mark) : statusId(mark.status);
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
