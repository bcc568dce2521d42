#include "course/marks/result.hpp"

#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/score/next_step.hpp"
#include "engine/upload/skeleton.hpp"

namespace nqlab {

Result resultOf(const SentWork* work, const Judged& judged, const std::string& skeleton) {
    const Report& report = judged.report;
    const NextStep next = nextStep(report);
    Result result{.work = work,
                  .status = report.status,
                  .earned = judged.history.afterPenalty(report.earned()),
                  .slip = report.slip,
                  .mistake = next.mistake(),
                  .stalledAt = next.exercise == nullptr ? "" : next.exercise->id,
                  .problem = printableLine(report.refusal.happened),
                  .hash = judged.hash,
                  .history = judged.history,
                  .hasReplay = !judged.replay.empty(),
                  .isBlank = report.status == Status::noSubmission};
    for (const ExerciseResult& exercise : report.exercises)
        result.scores.push_back(exercise.score());
    if (!judged.submission) return result;
    const Submission& submission = *judged.submission;
    result.code = codeHash(submission.source);
    result.isBlank = isBlankSource(submission.source, skeleton);
    result.sourcePath = submission.sourcePath;
    result.passedOver = submission.passedOver;
    result.unreadable = submission.unreadable;
    result.lacksHeader = submission.lacksHeader;
    for (const TextFile& file : filesOf(submission))
        result.lineCounts[file.path] = static_cast<int>(splitLines(file.bytes).size());
    return result;
}

VersionScore versionScoreOf(const Report& report) {
    const NextStep next = nextStep(report);
    return {report.hasScore() ? std::optional(report.earned()) : std::nullopt,
            report.sourceHash,
            statusId(report.status),
            next.mistake(),
            next.exercise == nullptr ? "" : next.exercise->id,
            next.isBug()};
}

bool isBlankSource(const std::string& source, const std::string& skeleton) {
    return isSkeleton(source) || codeHash(source) == skeleton;
}

std::vector<TextFile> filesOf(const std::optional<Submission>& submission) {
    if (!submission) return {};
    std::vector<TextFile> files = {{sourceName, submission->source}};
    if (submission->header) files.push_back({headerName, *submission->header});
    for (const ExtraFile& file : submission->extraFiles) files.push_back({file.name, file.text});
    return files;
}

}  // namespace nqlab
