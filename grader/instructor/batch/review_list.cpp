#include "instructor/batch/review_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.hpp"
#include "instructor/batch/course.hpp"
#include "instructor/batch/identical.hpp"
#include "instructor/batch/people/platform_words.hpp"

namespace nqlab {
namespace {

// `detail` gives nothing for a student who is not in the group, and "" if there is no more to say.
ReviewList groupOf(const char* title, const std::vector<Mark>& marks,
                   const std::function<std::optional<std::string>(const Mark&)>& detail) {
    ReviewList group{title, {}};
    for (const Mark& mark : marks) {
        const std::optional<std::string> said = detail(mark);
        if (said) group.items.push_back({{mark.student}, *said});
    }
    return group;
}

std::optional<std::string> onlyIf(bool belongs, const std::string& detail = "") {
    return belongs ? std::optional(detail) : std::nullopt;
}

std::optional<std::string> ifAny(const std::string& detail) {
    return onlyIf(!detail.empty(), detail);
}

// Why the download itself cannot be matched to students, or "".
std::string obstacleIn(const Download& download, const std::optional<Roster>& roster,
                       bool hasGroups) {
    const auto has = [&download](Platform platform, bool (*test)(const Student&)) {
        return std::any_of(download.uploads.begin(), download.uploads.end(),
                           [&](const Student& s) { return s.platform == platform && test(s); });
    };
    const auto isAnonymous = [](const Student& s) { return s.anonymous; };
    const auto isTeam = [](const Student& s) {
        return s.id == s.name || looksLikeGroupName(s.name);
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
    if (roster && roster->worksheet) return "";
    if (has(Platform::moodle, isAnonymous)) {
        return "It is an anonymous Moodle download. Give the assignment's grading worksheet as "
               "--roster.";
    }
    if (has(Platform::moodle, isTeam) && !hasGroups &&
        !(roster && roster->table.header.findIf(meansGroup))) {
        return "It seems to hold Moodle teams, whose numbers are not students' ids. Give the "
               "assignment's grading worksheet as --roster.";
    }
    return "";
}

std::vector<ReviewList> aboutOwners(const std::vector<Mark>& marks, const Download& download,
                                    const std::optional<Roster>& roster) {
    const bool hasGroups = std::any_of(
        marks.begin(), marks.end(), [](const Mark& mark) { return !mark.student->group.empty(); });
    const std::string obstacle = obstacleIn(download, roster, hasGroups);
    const bool noMatch = roster && std::none_of(marks.begin(), marks.end(), [](const Mark& mark) {
                             return mark.student->rosterEntry && !mark.sentNothing();
                         });
    std::vector<ReviewList> groups;
    if (!obstacle.empty())
        groups.push_back(reviewListOf("The download does not name its students", {obstacle}));
    // Listing the whole class twice would bury the one cause.
    if (noMatch && !obstacle.empty()) return groups;
    if (noMatch)
        groups.push_back(reviewListOf("No upload matches this roster, so it may be the wrong one",
                                      {roster->table.file}));
    groups.insert(groups.end(),
                  {groupOf("Unsure whose work it is (no mark is passed on)", marks,
                           [](const Mark& m) {
                               return ifAny(m.student->rosterEntry ? "" : m.student->doubt);
                           }),
                   groupOf("Marked, but check whose work it is", marks,
                           [](const Mark& m) {
                               return ifAny(m.student->rosterEntry ? m.student->doubt : "");
                           }),
                   groupOf("In a group whose work is not one upload", marks,
                           [](const Mark& m) { return ifAny(m.groupDoubt); }),
                   groupOf("Match nobody on the roster", marks,
                           [&](const Mark& m) {
                               return onlyIf(roster && !m.student->rosterEntry &&
                                             m.student->doubt.empty() && !m.needsNoMark());
                           }),
                   groupOf("Sent nothing (no mark)", marks, [](const Mark& m) {
                       return onlyIf(m.sentNothing() && !m.corrected && m.isCounted());
                   })});
    return groups;
}

std::vector<ReviewList> aboutWork(const std::vector<Mark>& marks,
                                  const std::optional<Roster>& roster) {
    // An override that applies shows that someone has looked at this work already.
    const auto is = [](const Mark& mark, Status status) {
        return mark.status == status && !mark.rescored && !mark.needsNoMark();
    };
    const auto isDraft = [&roster](const Mark& mark) {
        return mark.student->rosterEntry && roster->entries[*mark.student->rosterEntry].draft &&
               !mark.sentNothing();
    };
    return {groupOf("Could not be graded (no mark)", marks,
                    [](const Mark& m) { return onlyIf(!m.hasScore(), m.problem); }),
            groupOf("Sent no code (no mark)", marks,
                    [&](const Mark& m) {
                        return onlyIf(is(m, Status::noSubmission) && !m.sentNothing(), m.problem);
                    }),
            groupOf("Rejected (marked 0)", marks,
                    [&](const Mark& m) { return onlyIf(is(m, Status::rejected), m.problem); }),
            groupOf("Does not compile (marked 0)", marks,
                    [&](const Mark& m) { return onlyIf(is(m, Status::compileError)); }),
            groupOf("Sent another version beside the one that was graded", marks,
                    [](const Mark& m) { return ifAny(m.passedOver); }),
            groupOf("Marked on work that you added; take it out if they have sent newer", marks,
                    [](const Mark& m) { return ifAny(m.sender->sent.replacement); }),
            groupOf("Left a draft in Moodle and never submitted it (marked all the same)", marks,
                    [&](const Mark& m) { return onlyIf(isDraft(m)); })};
}

std::vector<ReviewList> aboutHistory(const std::vector<Mark>& marks, const Deadlines& deadlines) {
    std::vector<ReviewList> groups = {
        groupOf("Have better work than the version that was graded", marks,
                [](const Mark& m) {
                    return onlyIf(
                        !m.history.better.empty(),
                        fmt::format("scored {}, but {}", m.score, join(m.history.better, "; ")));
                }),
        groupOf("Did better after the deadline", marks,
                [](const Mark& m) {
                    return onlyIf(
                        !m.history.later.empty(),
                        fmt::format("{} in time, and {}",
                                    m.hasMark() ? fmt::format("scored {}", m.score) : "had no work",
                                    m.history.later));
                }),
        groupOf("Have a history that cannot be relied on", marks,
                [](const Mark& m) { return ifAny(m.history.trouble); }),
        reviewListOf("Not used from the extensions", deadlines.unusedRows),
        groupOf("Sent no git clone, so their files were graded as they are", marks,
                [](const Mark& m) { return onlyIf(m.history.isNotAClone); })};
    const bool hasClones = std::any_of(marks.begin(), marks.end(),
                                       [](const Mark& m) { return !m.sender->sent.clone.empty(); });
    if (!hasClones && !groups.back().items.empty()) {
        groups.back() =
            reviewListOf("--due and --commit had no effect",
                         {"They need a folder of git clones, and there is no clone here. All "
                          "files were graded as they are."});
    }
    return groups;
}

std::string unappliedOverrides(const Mark& mark, const Overrides& overrides) {
    std::vector<std::string> rows;
    for (const Override& entry : overrides.of(*mark.student)) {
        if (entry.appliesTo(mark.work) || mark.work.hash.empty()) continue;
        rows.push_back(entry.summary() + " (" + entry.place + ")");
    }
    if (rows.empty()) return "";
    return fmt::format("{}; to confirm, put {} in a column source_sha256", join(rows, ", "),
                       mark.work.hash.substr(0, 12));
}

std::vector<ReviewList> aboutOverrides(const std::vector<Mark>& marks, const Overrides& overrides) {
    return {groupOf("Have an override that was made for other work (not applied)", marks,
                    [&](const Mark& m) { return ifAny(unappliedOverrides(m, overrides)); }),
            groupOf("Sent nothing, so the mark is only the override", marks,
                    [](const Mark& m) { return onlyIf(m.sentNothing() && m.corrected); }),
            groupOf("Have adjustments that would pass the least or the most mark", marks,
                    [](const Mark& m) {
                        return onlyIf(m.isCapped, "it stops at " + pointsText(m.mark));
                    }),
            reviewListOf("Not used from the overrides", overrides.unread)};
}

std::vector<ReviewList> aboutImport(const std::vector<Mark>& marks, const Gradebook& gradebook) {
    return {groupOf("Have a mark in the roster, which the import would change", marks,
                    [&](const Mark& m) { return ifAny(gradebook.markToBeChanged(m)); }),
            groupOf("Have a mark in the roster, which a blank cell may clear", marks,
                    [&](const Mark& m) { return ifAny(gradebook.markToBeCleared(m)); })};
}

}  // namespace

std::string ReviewList::Item::text() const {
    std::vector<std::string> names(students.size());
    std::transform(students.begin(), students.end(), names.begin(),
                   [](const Student* each) { return displayName(*each); });
    return join(names, ", ") + (names.empty() || detail.empty() ? "" : ": ") + detail;
}

ReviewList reviewListOf(std::string title, const std::vector<std::string>& lines) {
    ReviewList group{std::move(title)};
    for (const std::string& line : lines) group.items.push_back({{}, line});
    return group;
}

std::vector<ReviewList> needsALook(const std::vector<Mark>& marks, const Course& course,
                                   const LabPaths& paths) {
    std::vector<ReviewList> all;
    const auto add = [&all](const std::vector<ReviewList>& groups) {
        std::copy_if(groups.begin(), groups.end(), std::back_inserter(all),
                     [](const ReviewList& group) { return !group.items.empty(); });
    };
    add(aboutOwners(marks, course.download, course.roster));
    add({reviewListOf("Not used from the groups", course.unusedGroupRows),
         reviewListOf("Changed since you gave it; give it again to use the changes",
                      course.savedOptions.changedSince)});
    add(aboutWork(marks, course.roster));
    add(aboutHistory(marks, course.deadlines));
    add(aboutOverrides(marks, course.overrides));
    add(identicalWork(marks, paths));
    if (course.gradebook) add(aboutImport(marks, *course.gradebook));
    if (course.roster)
        add({reviewListOf("Lines of the roster that were not read as students",
                          course.roster->skippedLines)});
    add({reviewListOf("Passed over, as nobody's work", course.download.passedOver),
         groupOf("Have nothing in return.zip, so give them their page yourself", marks,
                 [](const Mark& m) { return ifAny(m.returned.obstacle); }),
         groupOf(
             "Have a manual item still to be marked (no mark in the gradebook yet)", marks,
             [](const Mark& m) { return ifAny(m.isCounted() ? join(m.unmarked, ", ") : ""); })});
    return all;
}

}  // namespace nqlab
