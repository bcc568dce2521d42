#include "course/timeline/progress.hpp"

#include <fmt/format.h>

#include "engine/base/text.hpp"
#include "engine/json/json.hpp"

namespace nqlab {
namespace {

constexpr std::size_t maxDays = 28;

// The same mistake in this many versions running is no longer an ordinary try or two.
constexpr std::size_t stuckAfter = 4;

bool hasTimedWork(const Grade& grade) {
    return !allOf(grade.timeline.entries, std::mem_fn(&TimelineEntry::isBlank));
}

bool hasStarted(const Grade& grade) {
    return !grade.isBlank || hasTimedWork(grade) || grade.timeline.hasUntimedWork;
}

// 0 for someone who had not started; then a number for each exercise; then one for the finished.
std::size_t stageOn(const std::string& day, const Timeline& timeline, const Scheme& scheme) {
    const TimelineEntry* best = nullptr;
    const auto rank = [](const TimelineEntry& entry) {
        return std::pair(entry.isGraded(), entry.score.earned);
    };
    for (const TimelineEntry& entry : timeline.entries) {
        if (entry.isBlank || entry.day() > day) continue;
        if (best == nullptr || rank(entry) >= rank(*best)) best = &entry;
    }
    if (best == nullptr) return 0;
    const std::string stage = scheme.stageOf(best->score.stalledAt, best->score.earned.value_or(0));
    std::size_t number = 1;
    for (const SchemeItem& exercise : scheme.exercises) {
        if (best->isGraded() ? exercise.id == stage : exercise.points > 0) break;
        number++;
    }
    return number;
}

// The versions at the end that fail as the last one does. There are none if they are too few, or if
// that has no mistake.
TimelineEntries finalRun(const TimelineEntries& entries) {
    TimelineEntries run;
    const auto failure = [](const VersionScore& score) {
        return std::tie(score.status, score.mistake, score.stalledAt);
    };
    for (const TimelineEntry& entry : entries) {
        if (failure(entry.score) != failure(entries.back().score)) {
            run.clear();
        } else if (!entry.isGraded() ||
                   !isOneOf(entry.score.mistake, {"", BasicMistake::notStarted})) {
            run.push_back(entry);
        }
    }
    if (run.size() < stuckAfter) return {};
    return run;
}

// A few versions that do not compile are part of any struggle, so they do not end a run.
TimelineEntries runOfStuck(const Timeline& timeline) {
    TimelineEntries entries = timeline.entries;
    if (finalRun(entries).empty()) std::erase_if(entries, std::not_fn(&TimelineEntry::isGraded));
    const TimelineEntries run = finalRun(entries);
    const bool hasMovedOn =
        !run.empty() && timeline.now.status == statusId(Status::graded) &&
        (!run.back().isGraded() || timeline.now.mistake != run.back().score.mistake);
    return hasMovedOn ? TimelineEntries() : run;
}

}  // namespace

Json progressByDay(const Grades& grades, const Scheme& scheme) {
    std::vector<const Timeline*> timelines;
    std::map<std::string, std::set<const Grade*>> active;
    std::size_t leftOut = 0;
    for (const Grade& grade : grades) {
        if (!grade.student->isCounted()) continue;
        if (hasStarted(grade) && !hasTimedWork(grade)) {
            leftOut++;
            continue;
        }
        timelines.push_back(&grade.timeline);
        for (const TimelineEntry& entry : grade.timeline.entries) {
            if (!entry.isBlank) active[entry.day()].insert(&grade);
        }
    }
    while (active.size() > maxDays)
        active.erase(std::ranges::min_element(active, {},
                                              [](const auto& day) { return day.second.size(); }));

    Json table = {{"leftOut", leftOut == 0 ? "" : counted(leftOut, "student")},
                  {"hasDays", !active.empty()}};
    for (const SchemeItem& each : scheme.exercises)
        table["exercises"].push_back(each.title + each.remark());
    for (const auto& [day, students] : active) {
        std::vector<std::size_t> counts(scheme.exercises.size() + 2);
        for (const Timeline* timeline : timelines) counts[stageOn(day, *timeline, scheme)]++;
        Json stages;
        for (const std::size_t count : counts)
            stages.push_back({{"count", count}, {"shade", 60 * count / timelines.size()}});
        table["days"].push_back({{"day", day}, {"active", students.size()}, {"stages", stages}});
    }
    return table;
}

ConcernLists whoNeedsHelp(const Grades& grades) {
    std::multimap<std::size_t, Concern, std::greater<>> byLength;
    ConcernList notStarted{"Show no sign of having started"};
    for (const Grade& grade : grades) {
        if (!grade.student->isCounted()) continue;
        const char* const lack = grade.sentNothing() ? "sent nothing" : "sent no code";
        if (!hasStarted(grade))
            notStarted.items.push_back({{&grade}, grade.submission ? "" : lack});
        const TimelineEntries run = runOfStuck(grade.timeline);
        if (run.empty()) continue;
        byLength.emplace(run.size(), Concern{{&grade},
                                             fmt::format("{}, in {} versions since {}",
                                                         describeVersion(run.back()), run.size(),
                                                         run.front().day())});
    }
    ConcernList stuck{"Have met the same mistake many times running"};
    for (const auto& [length, concern] : byLength) stuck.items.push_back(concern);
    return {stuck, notStarted};
}

std::string describeVersion(const TimelineEntry& entry) {
    const VersionScore& score = entry.score;
    if (entry.isBlank) return "As it was handed out";
    if (score.status == statusId(Status::compileError)) return "Does not compile";
    if (!entry.isGraded()) return "Not graded: " + score.status;
    if (score.stalledAt.empty()) return "Finished";
    if (score.mistake == BasicMistake::notStarted) return "Next: " + score.stalledAt;
    return fmt::format("{} ({}, {})", mistakeTitle(score.mistake), score.mistake, score.stalledAt);
}

std::string timelineCsv(const Grades& grades) {
    std::string text = csvLine({"id", "time", "score", "mistake", "status", "exercise", "name",
                                "section", "commit", "source_sha256"});
    for (const Grade& grade : grades) {
        const Student& student = *grade.student;
        for (const auto& [time, commit, score, isBlank] : grade.timeline.entries) {
            text += csvLine({student.id, time, score.earned ? pointsText(*score.earned) : "",
                             score.mistake, score.status, score.stalledAt, student.name,
                             student.section(), commit, score.source});
        }
    }
    return text;
}

}  // namespace nqlab
