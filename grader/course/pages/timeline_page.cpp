#include <fmt/format.h>

#include "course/pages/pages.hpp"
#include "course/timeline/progress.hpp"
#include "engine/base/text.hpp"
#include "engine/json/json.hpp"

namespace nqlab {

std::string Pages::timeline(const Grade& grade, const std::vector<Diff>& changes) const {
    constexpr std::array tags = {"b", "span", "ins", "del"};
    const Timeline& timeline = grade.timeline;
    const int maxScore = course.scheme.maxScore;
    Json steps;
    for (const TimelineEntry& entry : timeline.entries) {
        std::string diff;
        for (const auto& [kind, text] : changes.at(steps.size()))
            diff += fmt::format("<{0}>{1}</{0}>", tags.at(static_cast<std::size_t>(kind)),
                                escapeHtml(text));
        const std::optional<int> score = entry.score.earned;
        steps.push_back({{"time", replaceAll(entry.time, "T", " ")},
                         {"commit", entry.commit.substr(0, 7)},
                         {"score", score ? pointsText(*score) : ""},
                         {"percent", 100 * score.value_or(0) / std::max(1, maxScore)},
                         {"standing", describeVersion(entry)},
                         {"isMarked", grade.hash.is(entry.score.source)},
                         {"isRecent", steps.size() + 3 >= changes.size()},
                         {"diff", diff}});
    }
    return render("timeline.html", {{"style", files.at("theme.css") + files.at("timeline.css")},
                                    {"name", displayName(*grade.student)},
                                    {"headline", grade.headline},
                                    {"page", pageName(grade.student->id)},
                                    {"maxScore", maxScore},
                                    {"trouble", timeline.trouble},
                                    {"hasUntimedWork", timeline.hasUntimedWork},
                                    {"scoreNow", timeline.now.earned.value_or(0)},
                                    {"standingNow", describeVersion({.score = timeline.now})},
                                    {"steps", steps}});
}

}  // namespace nqlab
