#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/base/fill_in.hpp"
#include "core/base/text.hpp"
#include "instructor/batch/output/class_figures.hpp"
#include "instructor/batch/output/pages.hpp"

namespace nqlab {
namespace {

std::string barsHtml(const Tally& tally) {
    std::size_t limit = 1;
    for (const auto& [label, count] : tally) limit = std::max(limit, count);
    std::string html;
    for (const auto& [label, count] : tally) {
        html += fmt::format(
            "<tr><th scope=\"row\">{}</th><td><div "
            "style=\"width:{}%\"></div></td><td>{}</td></tr>\n",
            escapeHtml(label), 100 * count / limit, count);
    }
    return html;
}

std::string groupHtml(const ReviewList& group, bool open) {
    std::string items;
    for (const ReviewList::Item& item : group.items) {
        std::vector<std::string> links;
        for (const Student* student : item.students)
            links.push_back(feedbackLink(*student, displayName(*student)));
        items += "<li>" + join(links, ", ") + (links.empty() || item.detail.empty() ? "" : ": ") +
                 escapeHtml(item.detail) + "</li>";
    }
    const bool isBrief = std::all_of(group.items.begin(), group.items.end(), [](auto& item) {
        return item.students.size() == 1 && item.detail.size() < 20;
    });
    return fmt::format("<details{}><summary>{} <b>{}</b></summary><ul{}>{}</ul></details>\n",
                       open ? " open" : "", escapeHtml(group.title), group.items.size(),
                       isBrief ? " class=\"brief\"" : "", items);
}

std::string mistakesHtml(const std::vector<Mark>& marks) {
    std::map<std::string, std::vector<ReviewList::Item>> byMistake;
    for (const Mark& mark : marks) {
        if (!mark.mistake.empty() && mark.isCounted())
            byMistake[mark.mistake].push_back({{mark.student}});
    }
    std::multimap<std::size_t, std::string, std::greater<>> largestFirst;
    for (const auto& [mistake, items] : byMistake)
        largestFirst.emplace(items.size(), groupHtml({mistake, items}, false));
    std::string html;
    for (const auto& [count, group] : largestFirst) html += group;
    return html.empty() ? "<p>None.</p>" : html;
}

// Those who gain most come first.
std::string slipsHtml(const std::vector<Mark>& marks) {
    std::multimap<int, std::string, std::greater<>> rows;
    for (const Mark& mark : marks) {
        if (!mark.slip || !mark.hasScore()) continue;
        const Slip& slip = *mark.slip;
        rows.emplace(
            slip.score() - mark.score,
            fmt::format("<tr><td>{}</td><td class=\"number\">{}</td><td "
                        "class=\"number\">{}</td><td class=\"number\">{}</td>"
                        "<td>{}:{}</td><td><pre>{}</pre></td></tr>\n",
                        feedbackLink(*mark.student, displayName(*mark.student)), mark.score,
                        slip.score(), pointsText(mark.mark), escapeHtml(slip.place.file),
                        slip.place.line, escapeHtml(slip.change)));
    }
    std::string html;
    for (const auto& [gain, row] : rows) html += row;
    return html;
}

std::string headingsHtml(const Lab& lab) {
    const auto heading = [](const std::string& title, int points) {
        return fmt::format("<th class=\"number\"><button>{}<small>of {}</small></button></th>",
                           escapeHtml(title), points);
    };
    std::string html = heading("Mark", maxMarkOf(lab));
    for (const ExerciseResult& exercise : blankReport(lab).exercises)
        html += heading(exercise.title, exercise.maxScore());
    for (const ManualItem& item : lab.manualItems) html += heading(item.name, item.points);
    return html;
}

std::string notesHtml(const Mark& mark) {
    std::vector<std::string> notes = {
        standingText(mark.student->standing), mark.student->group, mark.isLate() ? "late" : "",
        mark.commit.empty() ? "" : "commit " + mark.commit.substr(0, 7),
        mark.laterMark ? fmt::format("late work would earn {}", *mark.laterMark) : ""};
    std::erase(notes, "");
    return escapeHtml(join(notes, "; ")) + elementsOf("p", mark.corrections);
}

std::string rowHtml(const Mark& mark) {
    const Student& student = *mark.student;
    const auto points = [&mark](std::optional<double> number) {
        return "<td class=\"number\">" + (mark.hasMark() && number ? pointsText(*number) : "") +
               "</td>";
    };
    std::string html = fmt::format(
        "<tr{}><td>{}</td><td>{}</td><td class=\"section\">{}</td><td class=\"word {}\">{}</td>{}",
        mark.isCounted() ? "" : " class=\"faint\"",
        feedbackLink(student, student.name.empty() ? student.id : student.name),
        escapeHtml(student.id), escapeHtml(student.section),
        mark.status == Status::graded || !mark.isCounted() ? "" : "bad", statusId(mark.status),
        points(mark.mark));
    for (const int score : mark.exerciseScores) html += points(score);
    for (const std::optional<double>& given : mark.manualPoints) html += points(given);
    const std::string replay = "<a href=\"" + pageLink("replays", student.id) + "\">replay</a>";
    return html + fmt::format(
                      "<td class=\"word\">{}</td><td class=\"notes\">{}</td><td "
                      "class=\"on-screen\">{}</td></tr>\n",
                      escapeHtml(mark.mistake), notesHtml(mark), mark.hasReplay ? replay : "");
}

}  // namespace

std::string Pages::classPage(const std::vector<Mark>& marks,
                             const std::vector<ReviewList>& reviewLists,
                             const std::vector<std::string>& facts) const {
    std::string rows;
    std::set<std::string> sections;
    for (const Mark& mark : marks) {
        rows += rowHtml(mark);
        if (!mark.student->section.empty()) sections.insert(mark.student->section);
    }
    std::string groups;
    for (const ReviewList& group : reviewLists) groups += groupHtml(group, true);
    const std::string slips = slipsHtml(marks);
    return fillIn(
        parts.at("class.html"),
        {{"title", escapeHtml(lab.title())},
         {"style", parts.at("theme.css") + parts.at("class.css")},
         {"script", parts.at("class.js")},
         {"overview", overviewText(marks, maxMarkOf(lab))},
         {"facts", escapeHtml(join(facts, " "))},
         {"distribution", barsHtml(distribution(marks, maxMarkOf(lab)))},
         {"stalls", barsHtml(countByFirstUnfinished(marks, lab))},
         {"mistakes", mistakesHtml(marks)},
         {"attention", groups.empty() ? "<p>Nothing.</p>" : groups},
         {"slips", slips},
         {"slips-hidden", slips.empty() ? "hidden" : ""},
         {"slip-rule",
          lab.slipCost
              ? fmt::format("The mark is the mended score less {} for each edit, and never below "
                            "the score.",
                            *lab.slipCost)
              : "They earn nothing for it, until you set slip_cost in exercises/lab.json."},
         {"sections", elementsOf("option", {sections.begin(), sections.end()})},
         {"no-sections", sections.empty() ? "no-sections" : ""},
         {"headings", headingsHtml(lab)},
         {"rows", rows}});
}

}  // namespace nqlab
