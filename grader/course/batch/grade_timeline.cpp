#include "course/batch/grade_work.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

std::vector<Diff> addVersions(const Snapshots& snapshots, const Zone& zone, CachedGrader& grader,
                              Timeline& timeline) {
    timeline.trouble = snapshots.trouble;
    std::vector<Diff> changes;
    FileTexts before = grader.skeleton;
    for (const Snapshot& snapshot : snapshots.all) {
        const auto [score, submission] = grader.scoreVersion(snapshot.files, Purpose::timeline);
        if (score.status == statusId(Status::noSubmission)) continue;
        if (!changes.empty() && timeline.now.source == score.source) continue;
        if (!score.earned) timeline.trouble = "a version could not be graded";
        const bool isBlank = score.earned == 0 && submission && grader.isBlank(*submission);
        timeline.entries.push_back(
            {timelineTime(snapshot.time, zone), snapshot.commit, score, isBlank});
        timeline.now = score;
        timeline.newest = submission;

        FileTexts after = submission ? grader.skeleton : before;
        for (const TextFile& file : filesOf(submission)) after[file.path] = file.bytes;
        changes.push_back(diffOf(before, after));
        before = after;
    }
    return changes;
}

}  // namespace

std::vector<Diff> gradeTimeline(Grade& grade, const Zone& zone, CachedGrader& grader) {
    if (grade.sentNothing()) return {};
    const SentWork& work = *grade.work;
    Timeline& timeline = grade.timeline;
    std::vector<Diff> changes;
    try {
        if (work.clone().empty()) {
            changes = addVersions(handedInVersions(work.files()), zone, grader, timeline);
        } else {
            const Repository repository(work.clone());
            CloneScorer scorer{work, repository, grader, Purpose::timeline};
            Snapshots committed;
            for (const Commit* commit : commitsWithNewCode(repository.commits(), std::ref(scorer)))
                committed.all.push_back({commit->time, commit->id, repository.filesOf(*commit)});
            committed.trouble = scorer.trouble;
            changes = addVersions(committed, zone, grader, timeline);
            repository.throwIfDamaged();
        }
    } catch (const std::runtime_error& error) {
        timeline = {.trouble = printableLine(error.what())};
        changes.clear();
    }

    // The files as they lie are their newest work, unless they are one of a clone's commits.
    const ScoredVersion files = grader.scoreVersion(work.files(), Purpose::timeline);
    const bool hasTime = anyOf(timeline.entries, [&](const TimelineEntry& entry) {
        return entry.score.source == files.score.source;
    });
    if ((!files.submission && !changes.empty()) || (hasTime && !work.clone().empty()))
        return changes;
    timeline.now = files.score;
    timeline.newest = files.submission;
    timeline.hasUntimedWork = !hasTime && files.submission && !grader.isBlank(*files.submission);
    return changes;
}

}  // namespace nqlab
