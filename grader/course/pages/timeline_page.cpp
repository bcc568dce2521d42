#include "course/pages/pages.hpp"
#include "course/sheets/feedback.hpp"
#include "course/timeline/progress.hpp"
#include "engine/base/text.hpp"
#include "engine/json/data_file.hpp"

namespace nqlab {
namespace {

std::string diffHtml(const Diff& diff) {
    constexpr std::array tags = {"b", "span", "ins", "del"};
    std::string html;
    for (const auto& [kind, text] : diff) {
        const char* const tag = tags.at(static_cast<std::size_t>(kind));
        html += join({"<", tag, ">", escapeHtml(text), "</", tag, ">"}, "");
    }
    return html;
}

}  // namespace

std::string Pages::timeline(const Grade& grade, const std::vector<Diff>& changes) const {
    const Timeline& timeline = grade.result.timeline;
    const int maxScore = grade.scheme->maxScore();
    Json steps = Json::array();
    for (std::size_t i = 0; i < timeline.entries.size(); i++) {
        const TimelineEntry& entry = timeline.entries[i];
        const int score = entry.score.earned.value_or(0);
        steps.push_back({{"time", replaceAll(entry.time, "T", " ")},
                         {"commit", entry.commit.substr(0, 7)},
                         {"score", entry.score.earned ? Json(score) : Json()},
                         {"percent", 100 * score / std::max(1, maxScore)},
                         {"standing", describeVersion(entry)},
                         {"isMarked", grade.result.hash.is(entry.score.source)},
                         {"isRecent", i + 3 >= timeline.entries.size()},
                         {"diff", diffHtml(changes.at(i))}});
    }
    return render("timeline.html", {{"title", title},
                                    {"style", files.at("theme.css") + files.at("timeline.css")},
                                    {"name", displayName(*grade.student)},
                                    {"headline", headlineOf(grade)},
                                    {"feedback", pageLink("../feedback", grade.student->id)},
                                    {"maxScore", maxScore},
                                    {"trouble", timeline.trouble},
                                    {"hasUntimedWork", timeline.hasUntimedWork},
                                    {"scoreNow", timeline.now.earned.value_or(0)},
                                    {"standingNow", describeVersion({.score = timeline.now})},
                                    {"steps", steps}});
}

}  // namespace nqlab
