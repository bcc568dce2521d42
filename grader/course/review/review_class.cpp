#include <fmt/format.h>

#include <algorithm>

#include "course/people/platform_words.hpp"
#include "course/review/review.hpp"
#include "course/sheets/gradebook.hpp"
#include "course/sheets/returns.hpp"
#include "course/tables/numbers.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// Why the download itself cannot be matched to students, or "".
std::string obstacleIn(const Course& course) {
    const Download& download = course.download;
    const auto has = [&download](Platform platform, bool (*test)(const Upload&)) {
        return std::ranges::any_of(download.uploads, [&](const Upload& each) {
            return each.platform == platform && test(each);
        });
    };
    const auto isAnonymous = [](const Upload& each) { return each.anonymous; };
    const auto isTeam = [](const Upload& each) {
        return each.isDefaultGroup() || looksLikeGroupName(each.name);
    };
    if (!download.unsupportedPlatform.empty()) {
        return "It seems to be from " + download.unsupportedPlatform +
               ", whose names nqlab does not read, so each file or folder was taken for a student. "
               "Put each student's work in a folder named after their id.";
    }
    if (has(Platform::canvas, isAnonymous)) {
        return "It is an anonymous Canvas download, whose ids are in no roster. Download it again "
               "once the names are shown.";
    }
    if (course.roster.worksheet) return "";
    if (has(Platform::moodle, isAnonymous)) {
        return "It is an anonymous Moodle download. Give the assignment's grading worksheet as "
               "--roster.";
    }
    if (has(Platform::moodle, isTeam) && course.groups.rows.empty() &&
        !course.roster.table.header.findIf(meansGroup)) {
        return "It seems to hold Moodle teams, whose numbers are not students' ids. Give the "
               "assignment's grading worksheet as --roster.";
    }
    return "";
}

// Adds concerns about one student.
struct StudentReview {
    const Grade& grade;
    Concerns& concerns;
    const Student& student = *grade.student;
    const Result& result = grade.result;

    void addIf(bool holds, Topic topic, const std::string& detail = "") const {
        if (holds) concerns.push_back({topic, {&grade}, detail});
    }

    void addIfAny(Topic topic, const std::string& detail) const {
        addIf(!detail.empty(), topic, detail);
    }

    void ofOwner() const {
        const bool isReopened = student.person != nullptr && student.person->reopened;
        addIfAny(student.isInDoubt() ? Topic::ownerInDoubt : Topic::ownerToCheck, student.doubt);
        addIfAny(grade.team->name.empty() ? Topic::passedOverVersion : Topic::severalUploads,
                 grade.doubt);
        addIf(student.standing == Standing::unmatched && !student.isInDoubt(), Topic::notOnRoster);
        addIf(grade.sentNothing() && !grade.hasMark() && student.isCounted() && !isReopened,
              Topic::sentNothing);
        addIf(isReopened && result.isBlank, Topic::reopened);
    }

    void ofWork() const {
        const std::string mark =
            grade.hasMark() && grade.mark() > 0 ? "marked " + pointsText(grade.mark()) : "";
        const std::string detail =
            mark + (mark.empty() || result.problem.empty() ? "" : ". ") + result.problem;
        addIf(!grade.hasScore(), Topic::graderError, detail);
        if (grade.sentNothing()) return;
        // An exercise that was marked by hand shows that someone has looked at this work already.
        if (!grade.has(Scheme::Kind::exercise) && !student.needsNoMark()) {
            addIf(result.status == Status::noSubmission, Topic::noCode, detail);
            addIf(result.status == Status::rejected, Topic::rejected, detail);
            addIf(result.status == Status::compileError, Topic::compileError, mark);
            addIf(result.lacksHeader && result.status == Status::compileError, Topic::missingHeader,
                  result.slip && !result.slip->forgiven.empty()
                      ? fmt::format("mended, it scores {}", result.slip->forgiven.front().score())
                      : "");
            addIfAny(Topic::unreadableWork, result.unreadable);
        }
        addIfAny(Topic::passedOverVersion, result.passedOver);
        addIfAny(Topic::addedWork, result.work->replacement());
        addIf(student.person != nullptr && student.person->draft, Topic::draft);
    }

    void ofHistory(bool classHasClones) const {
        const History& history = result.history;
        std::vector<std::string> better = history.better;
        const int inTime = history.lateWork.value_or(LateWork{}).inTime.value_or(0);
        if (history.isMarkedLate() && inTime > grade.earned())
            better.push_back(fmt::format("the work in time would earn {}", inTime));
        if (const std::optional<LateWork>& late = history.lateWork;
            late && !late->counts() && late->lessPenalty() > earnedWithCorrections(grade))
            better.push_back(fmt::format("late work would earn {}", late->lessPenalty()));
        addIf(!better.empty(), Topic::betterWork,
              fmt::format("scored {}{}, but {}", grade.score(),
                          history.isMarkedLate()
                              ? fmt::format(" less {} for lateness", history.penalty())
                              : "",
                          join(better, "; ")));
        addIf(history.isMarkedLate(), Topic::markedLate,
              fmt::format("{} off for {}", history.penalty(),
                          counted(static_cast<std::size_t>(history.daysCharged()), "day")));
        addIf(!history.later.empty(), Topic::betterLateWork,
              fmt::format("{} {}, and {}",
                          grade.hasMark() ? fmt::format("scored {}", grade.score()) : "had no work",
                          history.isMarkedLate() ? "late" : "in time", history.later));
        addIfAny(Topic::pushedLate, history.backdated);
        addIfAny(Topic::troubledHistory, history.trouble);
        addIf(!history.trouble.starts_with(result.timeline.trouble), Topic::troubledTimeline,
              result.timeline.trouble);
        addIf(history.isNotAClone && classHasClones, Topic::notAClone,
              grade.scheme->lateRule
                  ? "it has no times, so any lateness is left to your course system"
                  : "");
    }

    void ofOverrides() const {
        std::vector<std::string> withheld;
        for (const Override& each : grade.withheld)
            withheld.push_back(each.summary() + " (" + each.place + ")");
        addIf(!withheld.empty() && !result.hash.hash.empty(), Topic::withheldOverride,
              fmt::format("{}; to confirm, put {} in a column source_sha256", join(withheld, ", "),
                          result.hash.hash.substr(0, 12)));
        for (const Override& each : grade.overrides) {
            const int madeOutOf = each.madeOutOf.value_or(each.outOf);
            addIf(each.code.line > 0 && !result.hasLine(each.code), Topic::unusedOverride,
                  each.place + ": their feedback shows no " + each.lineText() +
                      ", so the comment is only listed");
            addIf(madeOutOf != each.outOf, Topic::otherMaximum,
                  fmt::format("{0} ({1}) was out of {2}, and is now out of {3}; to confirm, put "
                              "{3} in a column out_of",
                              each.summary(), each.place, madeOutOf, each.outOf));
        }
        std::vector<std::string> totals;
        std::set<std::string> files;
        for (const Override& each : grade.overrides) {
            if (each.kind != Scheme::Kind::total) continue;
            totals.push_back(each.summary() + " (" + each.place + ")");
            files.insert(each.place.substr(0, each.place.rfind(',')));
        }
        addIf(files.size() > 1, Topic::severalTotals, join(totals, ", "));
        addIf(grade.sentNothing() && grade.hasMark(), Topic::onlyOverride);
        addIf(grade.mark() != grade.uncappedMark(), Topic::cappedMark,
              "it stops at " + pointsText(grade.mark()));
    }

    void ofImport(const Roster& roster) const {
        if (student.person == nullptr) return;
        const std::string& old = student.person->mark;
        const std::string cell = gradebookCell(grade, roster);
        const std::optional<char> decimalMark = roster.markColumn.decimalMark;
        const bool isChange =
            !cell.empty() && parseDecimal(old, decimalMark) != parseDecimal(cell, decimalMark);
        addIf(!cell.empty() && isOverMoodlesMaximum(grade, roster), Topic::overMoodlesMaximum,
              fmt::format("{} of {}", pointsText(grade.mark()), grade.scheme->maxMark()));
        addIf(isChange && !old.empty(), Topic::markToChange, old + " -> " + cell);
        addIf(cell.empty() && !old.empty(), Topic::markToClear, old);
        addIf(isChange && student.person->isUnassigned, Topic::unassigned);
        addIf(isChange && student.person->locked, Topic::lockedMark);
    }
};

// Until marking begins, a list of the whole class would bury the other lists.
void reviewManualItems(const std::vector<Grade>& grades, const Scheme& scheme, Concerns& concerns) {
    constexpr std::size_t fewStudents = 3;
    const auto toMark =
        static_cast<std::size_t>(std::ranges::count_if(grades, &Grade::hasWorkToMark));
    std::set<std::string> notBegun;
    for (const Scheme::Item& item : scheme.manualItems) {
        const auto hasIt = [&](const Grade& grade) { return grade.overrideOf(item) != nullptr; };
        if (toMark <= fewStudents || std::ranges::any_of(grades, hasIt)) continue;
        notBegun.insert(item.id);
        concerns.addEach(Topic::markingNotBegun, {item.id + ", for " + counted(toMark, "student")});
    }
    for (const Grade& grade : grades) {
        std::vector<std::string> items = grade.unmarked();
        std::erase_if(items, [&](const std::string& item) { return notBegun.contains(item); });
        if (grade.student->isCounted() && !items.empty())
            concerns.push_back({Topic::unmarkedItem, {&grade}, join(items, ", ")});
    }
}

void reviewPartners(const std::vector<const Grade*>& members, Platform platform,
                    Concerns& concerns) {
    std::vector<const Grade*> marked;
    std::vector<std::string> marks;
    for (const Grade* member : members) {
        if (member->student->needsNoMark()) continue;
        marked.push_back(member);
        marks.push_back(member->hasMark() ? pointsText(member->mark()) : "no mark");
    }
    if (std::set(marks.begin(), marks.end()).size() <= 1) return;
    const char* risk = platform == Platform::canvas ? "; Canvas gives a group its last row's mark, "
                                                      "unless it grades each student individually"
                                                    : "";
    concerns.push_back({Topic::partnersDiffer, marked, join(marks, ", ") + risk});
}

void reviewReturns(const Team& team, const std::vector<const Grade*>& members, Concerns& concerns) {
    const std::vector<Delivery> deliveries = deliveriesFor(team, members);
    for (const Grade* member : members) {
        if (member->sentNothing() && member->overrides.empty()) continue;
        std::string obstacle = member->student->sent.empty()
                                   ? "they have no upload to return it with"
                                   : "their work is not from the download";
        bool isReached = false;
        for (const Delivery& delivery : deliveries) {
            if (std::ranges::count(delivery.readers, member) == 0) continue;
            if (delivery.grade == nullptr) obstacle = delivery.obstacle;
            isReached = isReached || (delivery.grade != nullptr &&
                                      delivery.grade->result.work == member->result.work);
        }
        if (!isReached) concerns.push_back({Topic::noReturn, {member}, obstacle});
    }
}

}  // namespace

void reviewClass(const std::vector<Grade>& grades, const Course& course, Concerns& concerns) {
    const auto anyUpload = [&](bool (*test)(const Upload&)) {
        return std::ranges::any_of(course.download.uploads, test);
    };
    const bool hasClones = anyUpload([](const Upload& each) { return !each.clone.empty(); });
    const bool hasHandIns =
        anyUpload([](const Upload& each) { return each.platform != Platform::none; });
    const bool nothingMatches =
        course.roster.isGiven() && std::ranges::none_of(grades, [](const Grade& grade) {
            return grade.student->person != nullptr && !grade.sentNothing();
        });
    const std::string obstacle = obstacleIn(course);
    if (!obstacle.empty()) {
        concerns.addEach(Topic::namelessDownload, {obstacle});
    } else if (nothingMatches) {
        concerns.addEach(Topic::wrongRoster,
                         {course.roster.table.file +
                          (course.roster.table.header.find({"group name"})
                               ? "; if its groups sent the work, give it as --groups too"
                               : "")});
    }
    if (!hasClones && course.deadlines.usual.version != Deadline::Version::files) {
        concerns.addEach(Topic::noClones,
                         {"They need a folder of git clones, and there is no clone here. All "
                          "files were graded as they are."});
    }
    if (course.scheme.lateRule && !(hasClones && course.deadlines.usual.due)) {
        concerns.addEach(Topic::unusedLateRule,
                         {hasClones ? "It needs the deadline: give --due."
                                    : "It needs the times of commits, and this download has none. "
                                      "Lateness is left to your course system."});
    }
    concerns.addEach(Topic::unusedGroupRow, course.list.unusedRows);
    concerns.addEach(Topic::unusedExtension, course.deadlines.unusedRows);
    concerns.addEach(Topic::unusedOverride, course.overrides.unread);
    concerns.addEach(Topic::skippedRosterLine, course.roster.skippedLines);
    concerns.addEach(Topic::nobodysFile, course.download.passedOver);

    std::map<const Team*, std::vector<const Grade*>> teams;
    for (const Grade& grade : grades) {
        const StudentReview review{grade, concerns};
        // Listing the whole class twice would bury the one cause.
        if (obstacle.empty() || !nothingMatches) review.ofOwner();
        review.ofWork();
        review.ofHistory(hasClones);
        review.ofOverrides();
        review.ofImport(course.roster);
        teams[grade.team].push_back(&grade);
    }
    reviewManualItems(grades, course.scheme, concerns);
    for (const Team& team : course.list.teams) {
        reviewPartners(teams[&team], course.roster.platform, concerns);
        if (hasHandIns) reviewReturns(team, teams[&team], concerns);
    }
}

}  // namespace nqlab
