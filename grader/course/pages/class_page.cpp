#include <fmt/format.h>

#include "course/pages/pages.hpp"
#include "course/people/names.hpp"
#include "course/sheets/gradebook.hpp"
#include "course/timeline/progress.hpp"
#include "engine/base/text.hpp"
#include "engine/json/json.hpp"

namespace nqlab {
namespace {

// The values of list.html for each. A student's name leads to their page in `folder`.
Json listsFor(const ConcernLists& lists, const char* folder) {
    Json all;
    for (const auto& [title, items] : lists) {
        Json list = {{"title", title}, {"count", items.size()}, {"isBrief", true}};
        for (const auto& [about, detail] : items) {
            Json students;
            for (const Grade* grade : about) {
                students.push_back({{"comma", students.empty() ? "" : ", "},
                                    {"link", folder + pageName(grade->student->id)},
                                    {"name", displayName(*grade->student)}});
                if (grade->timeline.isExample) list["replay"] = pageName(title);
            }
            list["items"].push_back(
                {{"students", students},
                 {"detail", about.empty() || detail.empty() ? detail : ": " + detail}});
            if (about.size() != 1 || detail.size() >= 20) list["isBrief"] = false;
        }
        all.push_back(list);
    }
    return all;
}

// The commonest comes first. A step that is not begun is no mistake.
ConcernLists listsByMistake(const Grades& grades, bool isNewestWork) {
    Concerns byMistake;
    for (const Grade& grade : grades) {
        const std::string mistake = isNewestWork ? grade.timeline.now.mistake : grade.mistake;
        if (!isOneOf(mistake, {"", BasicMistake::notStarted}) && grade.student->isCounted())
            byMistake[mistake].push_back({{&grade}});
    }
    ConcernLists lists = byMistake.lists();
    std::ranges::sort(lists, {}, [](const ConcernList& list) {
        return std::pair(-std::ssize(list.items), list.title);
    });
    return lists;
}

// "+12", or "" if slips earn them nothing.
std::string creditOf(const Grade& grade) {
    const int credit = grade.slipCredit.earned() - grade.score;
    return grade.report.hasScore() && credit != 0 ? "+" + pointsText(credit) : "";
}

// Those who gain most come first.
Json slipsFor(const Grades& grades) {
    std::multimap<int, const Grade*> byLoss;
    for (const Grade& grade : grades) {
        if (grade.report.slip && grade.report.hasScore())
            byLoss.emplace(grade.score - grade.report.slip->mended.score(), &grade);
    }
    Json rows;
    for (const auto& [loss, grade] : byLoss) {
        const Slip& slip = *grade->report.slip;
        rows.push_back(
            {{"page", pageName(grade->student->id)},
             {"name", displayName(*grade->student)},
             {"points",
              {grade->score, slip.mended.score(), creditOf(*grade), pointsText(grade->mark)}},
             {"line", fmt::format("{}:{}", slip.places[0].file, slip.places[0].line)},
             {"change", slip.change}});
    }
    return rows;
}

std::string lateWorkNote(const History& history) {
    if (history.isMarkedLate()) return pointsText(history.penalty()) + " off";
    if (const std::optional<LateWork>& late = history.lateWork) {
        return fmt::format("late work would earn {} ({} less {})", std::max(0, late->lessPenalty()),
                           late->earned, late->penalty);
    }
    return history.laterMark
               ? "late work, which is not taken, scores " + pointsText(*history.laterMark)
               : "";
}

std::string notesOf(const Grade& grade) {
    constexpr std::array lateness = {"", "not known whether late", "late"};
    const History& history = grade.history;
    return joinFilled({standingText(grade.student->standing), grade.team->name,
                       lateness.at(static_cast<std::size_t>(grade.lateness)),
                       history.commit.empty() ? "" : "commit " + history.commit.substr(0, 7),
                       lateWorkNote(history),
                       creditOf(grade).empty() ? "" : "credit for slips: " + creditOf(grade)},
                      "; ");
}

Json rowFor(const Grade& grade, const std::vector<SchemeItem>& items, const Sections& sections,
            const CourseInputs& given) {
    const Student& student = *grade.student;
    // What a search should find beside the row's own text: the name in plain letters, and logins.
    std::string search = join(wordsOfName(student.name), " ");
    if (student.person != nullptr)
        search = joinFilled({search, join(student.person->aliases, " ")}, " ");
    Json row = {
        {"isCounted", student.isCounted()},
        {"search", search},
        {"sections", Json(sections.at(student.section())).dump()},
        {"page", pageName(student.id)},
        {"name", shortName(student)},
        {"id", student.id},
        {"section", student.section()},
        {"isBad", grade.report.status != Status::graded && student.isCounted()},
        {"status", statusId(grade.report.status)},
        {"mistake",
         grade.stage.empty() && grade.mistake == BasicMistake::notStarted ? "" : grade.mistake},
        {"notes", notesOf(grade)},
        {"corrections", grade.changesByHand},
        {"hasReplay", grade.hasReplay},
        {"hasTimeline", given.timeline && !grade.sentNothing()},
        {"hasInterview", given.interviews && grade.hasWorkToMark}};
    row["points"].push_back(grade.hasMark ? pointsText(grade.mark) : "");
    for (const SchemeItem& item : items)
        row["points"].push_back(grade.hasMark ? grade.points.at(item.id) : "");

    return row;
}

}  // namespace

std::string Pages::classPage(const Grades& grades, const ConcernLists& concerns) const {
    const Scheme& scheme = course.scheme;
    Json values = {{"style", files.at("theme.css") + files.at("class.css")},
                   {"script", files.at("class.js") + files.at("print.js")},
                   {"graded", course.deadlines.summary()},
                   {"maxMark", scheme.maxMark},
                   {"gradebook", gradebookSummary(course)},
                   {"mistakes", listsFor(listsByMistake(grades, false), "feedback/")},
                   {"hasInterviews", course.given.interviews},
                   {"attention", listsFor(concerns, "feedback/")},
                   {"slips", slipsFor(grades)}};
    values.update(classFigures(grades, scheme));
    if (scheme.slipCost) values["slipCost"] = *scheme.slipCost;
    values["headings"].push_back({{"title", "Mark"}, {"points", scheme.maxMark}});
    std::vector<SchemeItem> items = scheme.exercises;
    items.insert(items.end(), scheme.manualItems.begin(), scheme.manualItems.end());
    for (const SchemeItem& item : items)
        values["headings"].push_back({{"title", item.title}, {"points", item.points}});
    if (course.given.timeline) {
        Json progress = progressByDay(grades, scheme);
        progress["lists"] = listsFor(whoNeedsHelp(grades), "timelines/");
        progress["mistakes"] = listsFor(listsByMistake(grades, true), "timelines/");
        for (Json& list : progress["mistakes"]) {
            const std::string mistake = list["title"];
            list["title"] = mistakeTitle(mistake) + " (" + mistake + ")";
        }
        values["progress"] = render("progress.html", progress);
    }
    std::string rows;
    for (const Grade& grade : grades)
        rows += render("student_row.html", rowFor(grade, items, sections, course.given));
    values["rows"] = rows;
    return render("class.html", values);
}

}  // namespace nqlab
