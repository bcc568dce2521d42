#include "course/sheets/class_figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

std::vector<double> sortedMarks(const std::vector<Grade>& grades) {
    std::vector<double> points;
    for (const Grade& grade : grades) {
        if (grade.hasMark() && grade.student->isCounted()) points.push_back(grade.mark());
    }
    std::sort(points.begin(), points.end());
    return points;
}

// "A, B, and C" as "\nA\nB\nC\n"
std::string sectionLines(std::string text) {
    for (const char* between : {", and ", " and ", ", ", "; ", ",", ";", "|"})
        text = replaceAll(text, between, "\n");
    return "\n" + text + "\n";
}

}  // namespace

Tally distribution(const std::vector<Grade>& grades, int maxMark) {
    const std::vector<double> points = sortedMarks(grades);
    const int width = std::max(1, (maxMark + 9) / 10);
    Tally tally;
    for (int low = 0; low <= maxMark; low = std::min(low + width, std::max(maxMark, low + 1))) {
        const int high = low == maxMark ? low : std::min(low + width, maxMark) - 1;
        const auto count = std::count_if(points.begin(), points.end(), [&](double mark) {
            return mark >= low && (mark < high + 1 || low == maxMark);
        });
        tally.emplace_back(low == high ? std::to_string(low) : fmt::format("{}–{}", low, high),
                           count);
    }
    std::reverse(tally.begin(), tally.end());
    return tally;
}

Tally countByFirstUnfinished(const std::vector<Grade>& grades, const Scheme& scheme) {
    std::map<std::string, std::size_t> counts;
    for (const Grade& grade : grades) {
        if (grade.student->isCounted())
            counts[grade.result.status == Status::graded
                       ? scheme.stageOf(grade.result.stalledAt, grade.result.score())
                       : statusId(grade.result.status)]++;
    }
    Tally tally;
    for (const Status status :
         {Status::graderError, Status::noSubmission, Status::rejected, Status::compileError}) {
        const std::string id = statusId(status);
        if (counts[id] > 0) tally.emplace_back(id, counts[id]);
    }
    for (const Scheme::Item& exercise : scheme.exercises)
        tally.emplace_back(exercise.id + exercise.remark(), counts[exercise.id]);
    tally.emplace_back("finished", counts[""]);
    return tally;
}

std::string overviewText(const std::vector<Grade>& grades, int maxMark) {
    const std::vector<double> points = sortedMarks(grades);
    std::map<std::string, std::size_t> leftOut;
    bool isUnfinished = false;
    for (const Grade& grade : grades) {
        if (!grade.student->isCounted() || !grade.hasMark())
            leftOut[grade.student->isCounted() ? "with no mark"
                                               : standingText(grade.student->standing)]++;
        isUnfinished = isUnfinished || (grade.student->isCounted() && !grade.unmarked().empty());
    }
    std::string text = counted(grades.size(), "student") + ".";
    if (!points.empty()) {
        const double mean =
            std::accumulate(points.begin(), points.end(), 0.0) / static_cast<double>(points.size());
        const double median = (points[points.size() / 2] + points[(points.size() - 1) / 2]) / 2;
        text += fmt::format(
            " Mean {:.1f} and median {:g}, out of {}, of the {} with a mark, zeros included.", mean,
            median, maxMark, points.size());
    }
    if (isUnfinished) text += " Manual items that are still to be marked count as 0.";
    std::vector<std::string> parts;
    parts.reserve(leftOut.size());
    for (const auto& [who, count] : leftOut) parts.push_back(std::to_string(count) + " " + who);
    return parts.empty() ? text : text + " Left out of the figures: " + join(parts, ", ") + ".";
}

std::map<std::string, std::vector<std::string>> sectionsOf(const std::vector<Grade>& grades) {
    std::map<std::string, std::vector<std::string>> sections;
    for (const Grade& grade : grades) sections[grade.student->section()];
    std::multimap<std::size_t, std::pair<std::string, std::string>> shortestFirst;
    for (const auto& [text, parts] : sections) {
        if (!text.empty()) shortestFirst.emplace(text.size(), std::pair(text, sectionLines(text)));
    }
    for (const auto& [length, whole] : shortestFirst) {
        std::vector<std::string>& parts = sections[whole.first];
        std::string rest = whole.second;
        for (const auto& [otherLength, other] : shortestFirst) {
            if (otherLength >= length || !contains(rest, other.second)) continue;
            parts.push_back(other.first);
            rest = replaceAll(rest, other.second, "\n");
        }
        for (const std::string& part : split(parts.empty() ? whole.first : rest, '\n')) {
            if (!part.empty()) parts.push_back(part);
        }
    }
    return sections;
}

std::set<std::string> sectionNames(
    const std::map<std::string, std::vector<std::string>>& sections) {
    std::set<std::string> names;
    for (const auto& [text, parts] : sections) names.insert(parts.begin(), parts.end());
    return names;
}

}  // namespace nqlab
