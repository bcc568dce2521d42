
#include "course/review/review.hpp"
#include "course/review/student_review.hpp"
#include "course/sheets/returns.hpp"

namespace nqlab {
namespace {

// Why the download itself cannot be matched to students, or "".
std::string obstacleIn(const Course& course) {
    if (!course.download.unsupportedPlatform.empty()) {
        return "It seems to be from " + course.download.unsupportedPlatform +
               ", whose names nqlab does not read, so each file or folder was taken for a student. "
               "Put each student's work in a folder named after their id.";
    }
    std::set<Platform> anonymous;
    bool hasTeams = false;
    for (const Upload& each : course.download.uploads) {
        if (each.anonymous) anonymous.insert(each.platform);
        if (each.platform == Platform::moodle &&
            (each.isDefaultGroup() || looksLikeGroupName(each.name)))
            hasTeams = true;
    }
    if (anonymous.contains(Platform::canvas)) {
        return "It is an anonymous Canvas download, whose ids are in no roster. Download it again "
               "once the names are shown.";
    }
    if (course.roster.worksheet) return "";
    if (anonymous.contains(Platform::moodle)) {
        return "It is an anonymous Moodle download. Give the assignment's grading worksheet as "
               "--roster.";
    }
    if (hasTeams && course.groups.empty() && !course.roster.table.header.findIf(meansGroup)) {
        return "It seems to hold Moodle teams, whose numbers are not students' ids. Give the "
               "assignment's grading worksheet as --roster.";
    }
    return "";
}

void reviewPartners(const GradeList& members, const Roster& roster, Concerns& concerns) {
    GradeList marked;
    std::vector<std::string> marks;
    for (const Grade* member : members) {
        if (member->student->needsNoMark()) continue;
        marked.push_back(member);
        marks.push_back(member->hasMark ? pointsText(member->mark) : "no mark");
    }
    const char* risk = roster.platform == Platform::canvas
                           ? "; Canvas gives a group its last row's mark, unless it grades each "
                             "student individually"
                           : "";
    std::vector<Concern>& items = concerns["Partners whose marks differ"];
    if (std::set(marks.begin(), marks.end()).size() > 1)
        items.push_back({marked, join(marks, ", ") + risk});
}

// Work that equals another's or the reference, apart from layout and comments. The skeleton and the
// early steps are not listed, since the instructions lead everyone to them.
void reviewIdenticalWork(const Grades& grades, const FilesSeen& seen, Concerns& concerns) {
    std::vector<Concern>& copies =
        concerns["The same code as the reference solution. Could it have got out?"];
    std::map<std::string, GradeList> byCode;
    for (const Grade& grade : grades) {
        const bool isStep = seen.steps.contains(grade.code);
        if (!grade.submission || grade.isBlank || grade.student->isInDoubt() ||
            grade.student->standing == Standing::testStudent)
            continue;
        if (grade.code == seen.reference || (isStep && grade.stalledAt.empty())) {
            copies.push_back({{&grade}});
        } else if (!isStep) {
            byCode[grade.code].push_back(&grade);
        }
    }
    for (const Grade& grade : grades) {
        const auto same = byCode.extract(grade.code);
        // Partners are meant to have the same work.
        const auto isPartner = [&](const Grade* other) { return other->team == grade.team; };
        if (!same || allOf(same.mapped(), isPartner)) continue;
        concerns["The same code, but for layout and comments. Did they work together?"].push_back(
            {same.mapped(), grade.stalledAt.empty() ? "" : "as far as " + grade.stalledAt});
    }
}

void reviewReturns(const Team& team, const GradeList& members, Concerns& concerns) {
    const std::vector<Delivery> deliveries = deliveriesFor(team, members);
    for (const Grade* member : members) {
        if (member->sentNothing() && member->overrides.empty()) continue;
        std::string obstacle = member->student->sent.empty()
                                   ? "they have no upload to return it with"
                                   : "their work is not from the download";
        bool isReached = false;
        for (const Delivery& delivery : deliveries) {
            if (!among(delivery.readers, member)) continue;
            if (!delivery.obstacle.empty()) {
                obstacle = delivery.obstacle;
            } else if (delivery.grade->work == member->work) {
                isReached = true;
            }
        }
        if (isReached) continue;
        concerns["Have nothing in return.zip, so give them their page yourself"].push_back(
            {{member}, obstacle});
    }
}

// Until marking begins, a list of the whole class would bury the other lists.
void reviewManualItems(const Grades& grades, const Scheme& scheme, Concerns& concerns) {
    constexpr int fewStudents = 3;
    const auto toMark = std::ranges::count_if(grades, &Grade::hasWorkToMark);
    std::vector<std::string> notBegun;
    for (const SchemeItem& item : scheme.manualItems) {
        const auto hasIt = [&](const Grade& grade) { return grade.overrideOf(item.id) != nullptr; };
        if (toMark > fewStudents && !anyOf(grades, hasIt)) notBegun.push_back(item.id);
    }
    for (const Grade& grade : grades) {
        std::vector<std::string> items = grade.unmarked;
        for (const std::string& item : notBegun) std::erase(items, item);
        if (!grade.student->isCounted() || items.empty()) continue;
        concerns["Have a manual item still to be marked (no mark in the gradebook yet)"].push_back(
            {{&grade}, join(items, ", ")});
    }
    for (const std::string& item : notBegun) {
        concerns.addEach("Manual items that nobody has marked (no marks in the gradebook yet)",
                         {fmt::format("{}, for {} students", item, toMark)});
    }
}

}  // namespace

ConcernLists reviewClass(const Grades& grades, const Course& course, const FilesSeen& seen) {
    const Roster& roster = course.roster;
    const Deadline& deadline = course.deadlines.usual;
    bool hasClones = false;
    bool hasHandIns = false;
    for (const Upload& each : course.download.uploads) {
        if (!each.clone.empty()) hasClones = true;
        if (each.platform != Platform::none) hasHandIns = true;
    }
    const bool nothingMatches = roster.isGiven() && !anyOf(grades, [](const Grade& grade) {
                                    return grade.student->person != nullptr && !grade.sentNothing();
                                });
    const std::string obstacle = obstacleIn(course);
    // Listing the whole class twice would bury the one cause.
    const bool checksOwners = obstacle.empty() || !nothingMatches;

    Concerns concerns;
    std::vector<StudentReview> students;
    std::map<const Team*, GradeList> teams;
    for (const Grade& grade : grades) {
        students.push_back({grade, concerns, checksOwners});
        teams[grade.team].push_back(&grade);
    }

    concerns.addEach("The download does not name its students", {obstacle});
    if (obstacle.empty() && nothingMatches) {
        concerns.addEach("No upload matches this roster, so it may be the wrong one",
                         {roster.table.header.file +
                          (roster.table.header.find({"group name"})
                               ? "; if its groups sent the work, give it as --groups too"
                               : "")});
    }
    if (checksOwners) std::ranges::for_each(students, &StudentReview::ofOwner);
    for (const Team& team : course.list.teams) reviewPartners(teams[&team], roster, concerns);
    if (checksOwners) std::ranges::for_each(students, &StudentReview::ofRosterRow);
    concerns.addEach("Not used from the groups", course.list.unusedRows);
    concerns.addEach("Changed since you gave it; give it again to use the changes",
                     seen.changedTables);
    concerns.addEach(
        "Overrides that no longer apply; to keep a file, give it again with --add-overrides",
        seen.droppedOverrides);
    concerns.addEach("Edited, but not given; to use it, give it with --add-overrides",
                     {seen.unusedSheet});
    for (const StudentReview& each : students) {
        each.ofWork();
        each.ofHistory();
    }

    concerns.addEach("Not used from the extensions", course.deadlines.unusedRows);
    for (const StudentReview& each : students) {
        each.addIf(hasClones && each.history.isNotAClone,
                   "Sent no git clone, so their files were graded as they are",
                   deadline.lateRule
                       ? "it has no times, so any lateness is left to your course system"
                       : "");
    }
    if (!hasClones && deadline.version != Deadline::Version::files) {
        concerns.addEach("--due and --commit had no effect",
                         {"They need a folder of git clones, and there is no clone here. All "
                          "files were graded as they are."});
    }
    if (deadline.lateRule && !(hasClones && deadline.due)) {
        concerns.addEach("The rule for late work in lab.json had no effect",
                         {hasClones ? "It needs the deadline: give --due."
                                    : "It needs the times of commits, and this download has none. "
                                      "Lateness is left to your course system."});
    }

    for (const StudentReview& each : students) each.ofOverrides();
    concerns.addEach(StudentReview::unusedOverride, course.overrides.unread);
    for (const StudentReview& each : students) each.ofLineComments();
    reviewIdenticalWork(grades, seen, concerns);
    for (const StudentReview& each : students) each.ofImport(roster);
    concerns.addEach("Lines of the roster that were not read as students", roster.skippedLines);
    for (const auto& files : {seen.leadOutside, course.download.passedOver})
        concerns.addEach("Passed over, as nobody's work", files);
    for (const Team& team : course.list.teams) {
        if (hasHandIns) reviewReturns(team, teams[&team], concerns);
    }
    reviewManualItems(grades, course.scheme, concerns);
    return concerns.lists();
}

}  // namespace nqlab
