#include "course/batch/grade_timeline.hpp"

#include <algorithm>

#include "course/batch/clone_scorer.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

Snapshots committedVersions(const SentWork& work, const Repository& repository,
                            const CachedGrader& grader) {
    CloneScorer scorer{work, repository, grader, Purpose::timeline};
    Snapshots found;
    for (const Commit* commit : commitsWithNewCode(repository.commits(), std::ref(scorer)))
        found.all.push_back({commit->time, commit->id, repository.filesOf(*commit)});
    found.trouble = repository.commits().gap.empty() ? scorer.trouble : repository.commits().gap;
    return found;
}

GradedTimeline gradeSnapshots(const Snapshots& snapshots, const CachedGrader& grader,
                              const Skeleton& skeleton, const Zone& zone) {
    GradedTimeline graded{{.trouble = snapshots.trouble}};
    std::vector<TimelineEntry>& entries = graded.timeline.entries;
    FileTexts before = skeleton.files;
    for (const Snapshot& snapshot : snapshots.all) {
        GradedWork received = grader.receive(snapshot.files);
        if (received.report.status == Status::noSubmission) continue;
        const VersionScore score = grader.scoreVersion(snapshot.files, received, Purpose::timeline);
        if (!entries.empty() && entries.back().score.source == score.source) continue;
        if (!score.earned) graded.timeline.trouble = "a version could not be graded";
        const bool isBlank = score.earned == 0 && received.submission &&
                             isBlankSource(received.submission->source, skeleton.code);
        entries.push_back({timelineTime(snapshot.time, zone), snapshot.commit, score, isBlank});

        FileTexts after = received.submission ? skeleton.files : before;
        for (const TextFile& file : filesOf(received.submission)) after[file.path] = file.bytes;
        graded.changes.push_back(diffOf(before, after));
        before = std::move(after);
        graded.timeline.now = score;
        graded.newest = std::move(received.submission);
    }
    return graded;
}

GradedTimeline gradeHistory(const SentWork& work, const CachedGrader& grader,
                            const Skeleton& skeleton, const Zone& zone) try {
    if (work.clone().empty())
        return gradeSnapshots(handedInVersions(work.files()), grader, skeleton, zone);
    const Repository repository(work.clone());
    return gradeSnapshots(committedVersions(work, repository, grader), grader, skeleton, zone);
} catch (const RepositoryError& error) {
    return {{.trouble = causeOf(error, work.clone())}};
} catch (const std::runtime_error& error) {
    return {{.trouble = printableLine(error.what())}};
}

}  // namespace

GradedTimeline gradeTimeline(const SentWork& work, const CachedGrader& grader,
                             const Skeleton& skeleton, const Zone& zone) {
    GradedTimeline graded = gradeHistory(work, grader, skeleton, zone);
    Timeline& timeline = graded.timeline;
    GradedWork files = grader.receive(work.files());
    if (!files.submission && !timeline.entries.empty()) return graded;

    const VersionScore score = grader.scoreVersion(work.files(), files, Purpose::timeline);
    const bool hasTime = std::ranges::any_of(timeline.entries, [&](const TimelineEntry& entry) {
        return entry.score.source == score.source;
    });
    if (hasTime && !work.clone().empty()) return graded;
    timeline.now = score;
    timeline.hasUntimedWork =
        !hasTime && files.submission && !isBlankSource(files.submission->source, skeleton.code);
    graded.newest = std::move(files.submission);
    return graded;
}

}  // namespace nqlab
