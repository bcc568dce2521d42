#include "course/timeline/progress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

constexpr std::size_t maxDays = 28;

// The same mistake in this many versions running is no longer an ordinary try or two.
constexpr std::ptrdiff_t stuckAfter = 4;

bool hasTimedWork(const Grade& grade) {
    return !std::ranges::all_of(grade.result.timeline.entries, &TimelineEntry::isBlank);
}

bool hasStarted(const Grade& grade) {
    return !grade.result.isBlank || hasTimedWork(grade) || grade.result.timeline.hasUntimedWork;
}

bool isInFigures(const Grade& grade) {
    return grade.student->isCounted() && (hasTimedWork(grade) || !hasStarted(grade));
}

// An index into DayProgress::stages.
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
    const auto exercise = std::ranges::find_if(scheme.exercises, [&](const Scheme::Item& each) {
        return best->isGraded() ? each.id == stage : each.points > 0;
    });
    return 1 + static_cast<std::size_t>(exercise - scheme.exercises.begin());
}

// The versions at the end that fail as the last one does, if that has a mistake at all.
std::vector<TimelineEntry> finalRun(const std::vector<TimelineEntry>& entries) {
    if (entries.empty()) return {};
    const VersionScore& last = entries.back().score;
    if (entries.back().isGraded() && isOneOf(last.mistake, {"", BasicMistake::notStarted}))
        return {};
    const auto before =
        std::find_if(entries.rbegin(), entries.rend(), [&](const TimelineEntry& entry) {
            return std::tie(entry.score.status, entry.score.mistake, entry.score.stalledAt) !=
                   std::tie(last.status, last.mistake, last.stalledAt);
        });
    return {before.base(), entries.end()};
}

// A few versions that do not compile are part of any struggle, so they do not end a run.
std::vector<TimelineEntry> runOfStuck(const Timeline& timeline) {
    std::vector<TimelineEntry> entries = timeline.entries;
    if (std::ssize(finalRun(entries)) < stuckAfter)
        std::erase_if(entries, std::not_fn(&TimelineEntry::isGraded));
    std::vector<TimelineEntry> run = finalRun(entries);
    if (std::ssize(run) < stuckAfter) return {};
    const bool hasMovedOn =
        timeline.now.status == statusId(Status::graded) &&
        (!run.back().isGraded() || timeline.now.mistake != run.back().score.mistake);
    return hasMovedOn ? std::vector<TimelineEntry>() : run;
}

std::string whyNotStarted(const Grade& grade) {
    if (grade.sentNothing()) return "sent nothing";
    return grade.result.code.empty() ? "sent no code" : "";
}

}  // namespace

std::vector<DayProgress> progressByDay(const std::vector<Grade>& grades, const Scheme& scheme) {
    std::map<std::string, std::set<const Grade*>> active;
    for (const Grade& grade : grades) {
        for (const TimelineEntry& entry : grade.result.timeline.entries) {
            if (!entry.isBlank && isInFigures(grade)) active[entry.day()].insert(&grade);
        }
    }
    std::vector<DayProgress> days;
    days.reserve(active.size());
    for (const auto& [day, students] : active)
        days.push_back(
            {day, students.size(), std::vector<std::size_t>(scheme.exercises.size() + 2)});
    std::ranges::sort(days, std::greater(),
                      [](const DayProgress& each) { return std::tie(each.active, each.day); });
    days.resize(std::min(days.size(), maxDays));
    std::ranges::sort(days, {}, &DayProgress::day);
    for (DayProgress& each : days) {
        for (const Grade& grade : grades) {
            if (isInFigures(grade)) each.stages[stageOn(each.day, grade.result.timeline, scheme)]++;
        }
    }
    return days;
}

std::size_t countWithoutTimeline(const std::vector<Grade>& grades) {
    return static_cast<std::size_t>(std::ranges::count_if(grades, [](const Grade& grade) {
        return grade.student->isCounted() && !isInFigures(grade);
    }));
}

std::vector<ConcernList> whoNeedsHelp(const std::vector<Grade>& grades) {
    std::multimap<std::size_t, Concern, std::greater<>> byLength;
    ConcernList notStarted{"Show no sign of having started"};
    for (const Grade& grade : grades) {
        if (!grade.student->isCounted()) continue;
        if (!hasStarted(grade)) notStarted.items.push_back({{}, {&grade}, whyNotStarted(grade)});
        const std::vector<TimelineEntry> run = runOfStuck(grade.result.timeline);
        if (run.empty()) continue;
        byLength.emplace(run.size(), Concern{{},
                                             {&grade},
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

std::string timelineCsv(const std::vector<Grade>& grades) {
    std::string text = csvLine({"id", "time", "score", "mistake", "status", "exercise", "name",
                                "section", "commit", "source_sha256"});
    for (const Grade& grade : grades) {
        const Student& student = *grade.student;
        for (const auto& [time, commit, score, isBlank] : grade.result.timeline.entries) {
            text += csvLine({student.id, time, score.earned ? std::to_string(*score.earned) : "",
                             score.mistake, score.status, score.stalledAt, student.name,
                             student.section(), commit, score.source});
        }
    }
    return text;
}

}  // namespace nqlab
