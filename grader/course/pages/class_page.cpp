#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "course/pages/pages.hpp"
#include "course/people/names.hpp"
#include "course/sheets/class_figures.hpp"
#include "course/sheets/class_tables.hpp"
#include "course/sheets/gradebook.hpp"
#include "course/timeline/progress.hpp"
#include "engine/base/text.hpp"
#include "engine/json/data_file.hpp"

namespace nqlab {
namespace {

Json barsFor(const Tally& tally) {
    std::size_t limit = 1;
    for (const auto& [label, count] : tally) limit = std::max(limit, count);
    Json bars = Json::array();
    for (const auto& [label, count] : tally)
        bars.push_back({{"label", label}, {"count", count}, {"percent", 100 * count / limit}});
    return bars;
}

// Each student's name leads to their page in `folder`.
Json listsFor(const std::vector<ConcernList>& lists, const Render& render,
              const char* folder = "feedback") {
    Json all = Json::array();
    for (const ConcernList& list : lists) {
        std::string items;
        for (const Concern& item : list.items) {
            Json students = Json::array();
            for (const Grade* grade : item.about) {
                students.push_back({{"isFirst", students.empty()},
                                    {"link", pageLink(folder, grade->student->id)},
                                    {"name", displayName(*grade->student)}});
            }
            items +=
                render("concern.html", {{"students", students},
                                        {"detail", item.detail},
                                        {"hasBoth", !students.empty() && !item.detail.empty()}});
        }
        const bool isBrief = std::ranges::all_of(list.items, [](const Concern& item) {
            return item.about.size() == 1 && item.detail.size() < 20;
        });
        all.push_back({{"title", list.title},
                       {"count", list.items.size()},
                       {"isBrief", isBrief},
                       {"items", items}});
    }
    return all;
}

// The commonest comes first. A step that is not begun is no mistake.
std::vector<ConcernList> listsByMistake(
    const std::vector<Grade>& grades, const std::function<std::string(const Result&)>& mistakeOf) {
    std::map<std::string, std::vector<Concern>> byMistake;
    for (const Grade& grade : grades) {
        const std::string mistake = mistakeOf(grade.result);
        if (!isOneOf(mistake, {"", BasicMistake::notStarted}) && grade.student->isCounted())
            byMistake[mistake].push_back({{}, {&grade}});
    }
    std::vector<ConcernList> lists;
    lists.reserve(byMistake.size());
    for (const auto& [mistake, items] : byMistake) lists.push_back({mistake, items});
    std::ranges::stable_sort(lists, std::greater(),
                             [](const ConcernList& list) { return list.items.size(); });
    return lists;
}

Json mistakesNow(const GradedClass& graded, const Render& render) {
    const auto mistakeNow = [](const Result& result) { return result.timeline.now.mistake; };
    Json lists = listsFor(listsByMistake(graded.grades, mistakeNow), render, "timelines");
    for (Json& list : lists) {
        const auto mistake = list.at("title").get<std::string>();
        list["words"] = mistakeTitle(mistake);
        list["replay"] =
            graded.replayedMistakes.contains(mistake) ? pageLink("mistakes", mistake) : "";
    }
    return lists;
}

std::string progressHtml(const GradedClass& graded, const Scheme& scheme, const Render& render) {
    const std::vector<Grade>& grades = graded.grades;
    Json days = Json::array();
    for (const DayProgress& day : progressByDay(grades, scheme)) {
        const std::size_t students =
            std::accumulate(day.stages.begin(), day.stages.end(), std::size_t{0});
        Json stages = Json::array();
        for (const std::size_t count : day.stages)
            stages.push_back({{"count", count}, {"shade", 60 * count / students}});
        days.push_back({{"day", day.day}, {"active", day.active}, {"stages", stages}});
    }
    Json exercises = Json::array();
    for (const Scheme::Item& exercise : scheme.exercises)
        exercises.push_back(exercise.title + exercise.remark());
    const std::size_t leftOut = countWithoutTimeline(grades);
    return render("progress.html",
                  {{"days", days},
                   {"mistakes", mistakesNow(graded, render)},
                   {"hasDays", !days.empty()},
                   {"exercises", exercises},
                   {"leftOut", leftOut == 0 ? "" : counted(leftOut, "student")},
                   {"lists", listsFor(whoNeedsHelp(grades), render, "timelines")}});
}

int creditOf(const Grade& grade) {
    return grade.hasScore() ? grade.slipCredit().earned() - grade.score() : 0;
}

// Those who gain most come first.
std::string slipsHtml(const std::vector<Grade>& grades, const Render& render) {
    std::multimap<int, std::string, std::greater<>> rows;
    for (const Grade& grade : grades) {
        if (!grade.result.slip || !grade.hasScore()) continue;
        const Slip& slip = *grade.result.slip;
        rows.emplace(
            slip.mended.score() - grade.score(),
            render("slip_row.html",
                   {{"link", pageLink("feedback", grade.student->id)},
                    {"name", displayName(*grade.student)},
                    {"score", grade.score()},
                    {"mended", slip.mended.score()},
                    {"credit", creditOf(grade) == 0 ? "" : fmt::format("+{}", creditOf(grade))},
                    {"mark", pointsText(grade.mark())},
                    {"file", slip.places.front().file},
                    {"line", slip.places.front().line},
                    {"change", slip.change}}));
    }
    std::string html;
    for (const auto& [gain, row] : rows) html += row;
    return html;
}

Json headingsFor(const Scheme& scheme) {
    Json headings = Json::array();
    headings.push_back({{"title", "Mark"}, {"points", scheme.maxMark()}});
    for (const auto* items : {&scheme.exercises, &scheme.manualItems}) {
        for (const Scheme::Item& item : *items)
            headings.push_back({{"title", item.title}, {"points", item.points}});
    }
    return headings;
}

std::string lateWorkNote(const History& history) {
    if (history.isMarkedLate()) return fmt::format("{} off", history.penalty());
    if (const std::optional<LateWork>& late = history.lateWork) {
        return fmt::format("late work would earn {} ({} less {})", std::max(0, late->lessPenalty()),
                           late->earned, late->penalty);
    }
    if (!history.laterMark) return "";
    return fmt::format("late work, which is not taken, scores {}", *history.laterMark);
}

std::string notesOf(const Grade& grade) {
    constexpr std::array lateness = {"", "not known whether late", "late"};
    const History& history = grade.result.history;
    std::vector<std::string> notes = {
        standingText(grade.student->standing),
        grade.team->name,
        lateness.at(static_cast<std::size_t>(grade.lateness())),
        history.commit.empty() ? "" : "commit " + history.commit.substr(0, 7),
        lateWorkNote(history),
        creditOf(grade) == 0 ? "" : fmt::format("credit for slips: +{}", creditOf(grade))};
    std::erase(notes, "");
    return join(notes, "; ");
}

// What a search should find beside the row's own text: logins, and the name in plain letters.
std::string searchWordsOf(const Student& student) {
    std::vector<std::string> words = wordsOfName(student.name);
    if (student.person != nullptr)
        words.insert(words.end(), student.person->aliases.begin(), student.person->aliases.end());
    return join(words, " ");
}

Json rowFor(const Grade& grade, const std::vector<std::string>& sections, const Extras& extras) {
    const Student& student = *grade.student;
    std::vector<std::string> points = pointsByItem(grade);
    points.insert(points.begin(), pointsText(grade.mark()));
    if (!grade.hasMark()) points.assign(points.size(), "");
    const bool isFinished =
        grade.scheme->stageOf(grade.result.stalledAt, grade.result.score()).empty();
    return {{"isCounted", student.isCounted()},
            {"search", searchWordsOf(student)},
            {"sections", Json(sections).dump()},
            {"link", pageLink("feedback", student.id)},
            {"name", shortName(student)},
            {"id", student.id},
            {"section", student.section()},
            {"isBad", grade.result.status != Status::graded && student.isCounted()},
            {"status", statusId(grade.result.status)},
            {"points", points},
            {"mistake", isFinished && grade.result.mistake == BasicMistake::notStarted
                            ? ""
                            : grade.result.mistake},
            {"notes", notesOf(grade)},
            {"corrections", grade.changesByHand()},
            {"timeline",
             extras.timeline && !grade.sentNothing() ? pageLink("timelines", student.id) : ""},
            {"interview",
             extras.interviews && grade.hasWorkToMark() ? pageLink("interviews", student.id) : ""},
            {"replay", grade.result.hasReplay ? pageLink("replays", student.id) : ""}};
}

}  // namespace

std::string Pages::classPage(const GradedClass& graded, const Course& course, const Extras& extras,
                             const std::vector<ConcernList>& lists) const {
    const std::vector<Grade>& grades = graded.grades;
    const Scheme& scheme = course.scheme;
    const std::map<std::string, std::vector<std::string>> sections = sectionsOf(grades);
    const bool hasGradebook = course.roster.platform != Platform::none;
    std::string page = render(
        "class.html", {{"title", title},
                       {"style", files.at("theme.css") + files.at("class.css")},
                       {"script", files.at("class.js") + files.at("print.js")},
                       {"overview", overviewText(grades, scheme.maxMark())},
                       {"graded", course.deadlines.summary()},
                       {"maxMark", scheme.maxMark()},
                       {"gradebook", hasGradebook ? gradebookSummary(course.roster, scheme) : ""},
                       {"distribution", barsFor(distribution(grades, scheme.maxMark()))},
                       {"stalls", barsFor(countByFirstUnfinished(grades, scheme))},
                       {"mistakes", listsFor(listsByMistake(grades, &Result::mistake), render)},
                       {"progress", extras.timeline ? progressHtml(graded, scheme, render) : ""},
                       {"hasInterviews", extras.interviews},
                       {"attention", listsFor(lists, render)},
                       {"slips", slipsHtml(grades, render)},
                       {"slipCost", scheme.slipCost ? Json(*scheme.slipCost) : Json()},
                       {"sections", sectionNames(sections)},
                       {"headings", headingsFor(scheme)}});
    // Mustache would make several copies of the rows, which are most of a large class's page.
    std::string rows;
    for (const Grade& grade : grades)
        rows += render("student_row.html",
                       rowFor(grade, sections.at(grade.student->section()), extras));
    page.insert(page.find("<!-- a student_row.html"), rows);
    return page;
}

}  // namespace nqlab
