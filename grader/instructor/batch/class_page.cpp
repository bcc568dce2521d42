#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/fill_in.hpp"
#include "core/base/text.hpp"
#include "instructor/batch/pages.hpp"

namespace nqlab {
namespace {

using Tally = std::vector<std::pair<std::string, std::size_t>>;

std::string barsHtml(const Tally& tally) {
    std::size_t most = 1;
    for (const auto& [label, count] : tally) most = std::max(most, count);
    std::string html;
    for (const auto& [label, count] : tally) {
        html += fmt::format(
            "<tr><th scope=\"row\">{}</th><td><div "
            "style=\"width:{}%\"></div></td><td>{}</td></tr>\n",
            escapeHtml(label), 100 * count / most, count);
    }
    return html;
}

std::vector<int> sortedScores(const std::vector<Mark>& marks) {
    std::vector<int> scores;
    for (const Mark& mark : marks) {
        if (mark.belongsInGradebook()) scores.push_back(mark.mark);
    }
    std::sort(scores.begin(), scores.end());
    return scores;
}

// Ten bands, and full marks by themselves.
Tally distribution(const std::vector<int>& scores, int maxScore) {
    const int width = std::max(1, (maxScore + 9) / 10);
    Tally tally;
    for (int low = 0; low <= maxScore; low = std::min(low + width, std::max(maxScore, low + 1))) {
        const int high = low == maxScore ? low : std::min(low + width, maxScore) - 1;
        const auto count = std::count_if(scores.begin(), scores.end(),
                                         [&](int score) { return score >= low && score <= high; });
        tally.emplace_back(low == high ? std::to_string(low) : fmt::format("{}–{}", low, high),
                           count);
    }
    std::reverse(tally.begin(), tally.end());
    return tally;
}

Tally stalls(const std::vector<Mark>& marks, const Report& blank) {
    std::map<std::string, std::size_t> counts;
    for (const Mark& mark : marks) {
        counts[mark.status == Status::graded ? mark.stalledAt : statusId(mark.status)]++;
    }
    Tally tally;
    for (const Status status :
         {Status::graderError, Status::noSubmission, Status::rejected, Status::compileError}) {
        const std::string id = statusId(status);
        if (counts[id] > 0) tally.emplace_back(id, counts[id]);
    }
    for (const ExerciseResult& exercise : blank.exercises) {
        tally.emplace_back(exercise.id, counts[exercise.id]);
    }
    tally.emplace_back("finished", counts[""]);
    return tally;
}

std::string feedbackLink(const Student& student, const std::string& text) {
    return fmt::format("<a href=\"{}\">{}</a>", pageLink("feedback", student.id), escapeHtml(text));
}

std::string groupHtml(const std::string& title, const std::vector<std::string>& items, bool open) {
    return fmt::format("<details{}><summary>{} <b>{}</b></summary><ul><li>{}</li></ul></details>\n",
                       open ? " open" : "", escapeHtml(title), items.size(),
                       join(items, "</li><li>"));
}

std::string mistakesHtml(const std::vector<Mark>& marks) {
    std::map<std::string, std::vector<std::string>> byMistake;
    for (const Mark& mark : marks) {
        if (mark.mistake.empty()) continue;
        byMistake[mark.mistake].push_back(feedbackLink(*mark.student, displayName(*mark.student)));
    }
    std::multimap<std::size_t, std::string, std::greater<>> largestFirst;
    for (const auto& [mistake, links] : byMistake)
        largestFirst.emplace(links.size(), groupHtml(mistake, links, false));
    std::string html;
    for (const auto& [count, group] : largestFirst) html += group;
    return html.empty() ? "<p>None.</p>" : html;
}

std::string attentionHtml(const std::vector<Attention>& attention) {
    std::string html;
    for (Attention group : attention) {
        for (std::string& item : group.items) item = escapeHtml(item);
        html += groupHtml(group.title, group.items, group.items.size() <= 5);
    }
    return html.empty() ? "<p>Nothing.</p>" : html;
}

// Those who gain most come first.
std::string slipsHtml(const std::vector<Mark>& marks) {
    std::multimap<int, std::string, std::greater<>> rows;
    for (const Mark& mark : marks) {
        if (!mark.slip || !mark.hasScore()) continue;
        const Slip& slip = *mark.slip;
        rows.emplace(slip.score() - mark.score,
                     fmt::format("<tr><td>{}</td><td class=\"number\">{}</td><td "
                                 "class=\"number\">{}</td><td class=\"number\">{}</td>"
                                 "<td>{}:{}</td><td><pre>{}</pre></td></tr>\n",
                                 feedbackLink(*mark.student, displayName(*mark.student)),
                                 mark.score, slip.score(), mark.mark, escapeHtml(slip.place.file),
                                 slip.place.line, escapeHtml(slip.change)));
    }
    std::string html;
    for (const auto& [gain, row] : rows) html += row;
    return html;
}

std::string rowHtml(const Mark& mark) {
    const Student& student = *mark.student;
    const auto points = [&mark](int score) {
        return "<td class=\"number\">" + (mark.belongsInGradebook() ? std::to_string(score) : "") +
               "</td>";
    };
    std::string html = fmt::format(
        "<tr><td>{}</td><td>{}</td><td class=\"{}\">{}{}</td>{}", feedbackLink(student, student.id),
        escapeHtml(student.name), mark.status == Status::graded ? "" : "bad", statusId(mark.status),
        mark.corrected ? ", overridden" : "", points(mark.mark));
    for (const int score : mark.exerciseScores) html += points(score);
    const std::string replay = "<a href=\"" + pageLink("replays", student.id) + "\">replay</a>";
    return html + fmt::format("<td>{}</td><td>{}</td><td>{}</td></tr>\n",
                              student.late ? "late" : "", escapeHtml(mark.mistake),
                              mark.hasReplay ? replay : "");
}

std::string overviewText(std::size_t students, const std::vector<int>& scores, int maxScore) {
    std::string text =
        fmt::format("{}, {} with a mark.", counted(students, "student"), scores.size());
    if (scores.empty()) return text;
    double sum = 0;
    for (const int score : scores) sum += score;
    const double median = (scores[scores.size() / 2] + scores[(scores.size() - 1) / 2]) / 2.0;
    return text + fmt::format(" Mean {:.1f} and median {:g}, out of {}.",
                              sum / static_cast<double>(scores.size()), median, maxScore);
}

}  // namespace

std::string Pages::classPage(const std::vector<Mark>& marks, const Report& blank,
                             const std::vector<Attention>& attention) const {
    const std::vector<int> scores = sortedScores(marks);
    std::string headings;
    for (const ExerciseResult& exercise : blank.exercises) {
        headings +=
            fmt::format("<th class=\"number\" title=\"{}\"><button>{}</button></th>",
                        escapeHtml(exercise.id), escapeHtml(split(exercise.id, '-').front()));
    }
    const std::string slips = slipsHtml(marks);
    std::string rows;
    for (const Mark& mark : marks) rows += rowHtml(mark);
    return fillIn(
        classTemplate,
        {{"title", title},
         {"style", style},
         {"script", sortScript},
         {"overview", overviewText(marks.size(), scores, blank.maxScore())},
         {"distribution", barsHtml(distribution(scores, blank.maxScore()))},
         {"stalls", barsHtml(stalls(marks, blank))},
         {"mistakes", mistakesHtml(marks)},
         {"attention", attentionHtml(attention)},
         {"slips", slips},
         {"slips-hidden", slips.empty() ? "hidden" : ""},
         {"slip-rule",
          blank.slipCost
              ? fmt::format("The mark is the mended score less {} for each edit, and never below "
                            "the score.",
                            *blank.slipCost)
              : "They earn nothing for it, until you set slip_cost in exercises/lab.json."},
         {"headings", headings},
         {"rows", rows}});
}

}  // namespace nqlab
