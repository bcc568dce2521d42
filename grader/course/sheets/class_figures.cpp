#include "course/sheets/class_figures.hpp"

#include <fmt/format.h>

#include <numeric>

#include "engine/base/text.hpp"
#include "engine/json/json.hpp"

namespace nqlab {
namespace {

// Puts a bar at the end of a chart, whose longest bar has the whole width.
void addBar(Json& chart, const std::string& label, std::ptrdiff_t count) {
    chart.push_back({{"label", label}, {"count", count}});
    int limit = 1;
    for (const Json& bar : chart) limit = std::max<int>(limit, bar["count"]);
    for (Json& bar : chart) bar["percent"] = 100 * bar["count"].get<int>() / limit;
}

// "A, B, and C" as "\nA\nB\nC\n"
std::string sectionLines(std::string text) {
    for (const char* between : {", and ", " and ", ", ", "; ", ",", ";", "|"})
        text = replaceAll(text, between, "\n");
    return "\n" + text + "\n";
}

}  // namespace

Json classFigures(const Grades& grades, const Scheme& scheme) {
    std::vector<double> marks;
    std::map<std::string, int> standingAt;  // by exercise, or by the status of ungraded work
    std::map<std::string, int> leftOut;
    bool isUnfinished = false;
    for (const Grade& grade : grades) {
        if (!grade.student->isCounted()) {
            leftOut[standingText(grade.student->standing)]++;
            continue;
        }
        standingAt[grade.report.status == Status::graded ? grade.stage
                                                         : statusId(grade.report.status)]++;
        if (!grade.unmarked.empty()) isUnfinished = true;
        if (grade.hasMark) {
            marks.push_back(grade.mark);
        } else {
            leftOut["with no mark"]++;
        }
    }
    std::ranges::sort(marks);

    std::string overview = counted(grades.size(), "student") + ".";
    if (const std::size_t count = marks.size(); count > 0) {
        overview += fmt::format(
            " Mean {:.1f} and median {:g}, out of {}, of the {} with a mark, zeros included.",
            std::accumulate(marks.begin(), marks.end(), 0.0) / static_cast<double>(count),
            (marks[count / 2] + marks[(count - 1) / 2]) / 2, scheme.maxMark, count);
    }
    if (isUnfinished) overview += " Manual items that are still to be marked count as 0.";
    std::string others;
    for (const auto& [who, count] : leftOut)
        others = joinFilled({others, fmt::format("{} {}", count, who)}, ", ");
    if (!others.empty()) overview += " Left out of the figures: " + others + ".";

    Json distribution;
    const auto countFrom = [&](int low) {
        return marks.end() - std::ranges::lower_bound(marks, low);
    };
    addBar(distribution, pointsText(scheme.maxMark), countFrom(scheme.maxMark));
    const int width = (scheme.maxMark + 9) / 10;
    for (int high = scheme.maxMark - 1; high >= 0;) {
        const int low = high - high % width;
        addBar(distribution, pointsText(low) + (low == high ? "" : "–" + pointsText(high)),
               countFrom(low) - countFrom(high + 1));
        high = low - 1;
    }

    Json stalls;
    for (const char* status : {"grader-error", "no-submission", "rejected", "compile-error"}) {
        if (standingAt.contains(status)) addBar(stalls, status, standingAt[status]);
    }
    for (const SchemeItem& each : scheme.exercises)
        addBar(stalls, each.id + each.remark(), standingAt[each.id]);
    addBar(stalls, "finished", standingAt[""]);
    return {{"overview", overview}, {"distribution", distribution}, {"stalls", stalls}};
}

Sections sectionsOf(const ClassList& list) {
    Sections sections;
    for (const Student& student : list.students) sections[student.section()];
    std::set<std::tuple<std::size_t, std::string, std::string>> shortestFirst;
    for (const auto& [text, parts] : sections) {
        if (!text.empty()) shortestFirst.emplace(text.size(), text, sectionLines(text));
    }
    for (auto& [text, parts] : sections) {
        std::string rest = sectionLines(text);
        for (const auto& [length, other, lines] : shortestFirst) {
            if (length >= text.size() || !contains(rest, lines)) continue;
            parts.push_back(other);
            rest = replaceAll(rest, lines, "\n");
        }
        for (const std::string& part : split(parts.empty() ? text : rest, '\n')) {
            if (!part.empty()) parts.push_back(part);
        }
    }
    return sections;
}

}  // namespace nqlab
