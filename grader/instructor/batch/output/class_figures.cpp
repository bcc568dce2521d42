#include "instructor/batch/output/class_figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "core/base/text.hpp"

namespace nqlab {
namespace {

std::vector<double> sortedMarks(const std::vector<Mark>& marks) {
    std::vector<double> points;
    for (const Mark& mark : marks) {
        if (mark.hasMark() && mark.isCounted()) points.push_back(mark.mark);
    }
    std::sort(points.begin(), points.end());
    return points;
}

}  // namespace

Tally distribution(const std::vector<Mark>& marks, int maxMark) {
    const std::vector<double> points = sortedMarks(marks);
    const int width = std::max(1, (maxMark + 9) / 10);
    Tally tally;
    for (int low = 0; low <= maxMark; low = std::min(low + width, std::max(maxMark, low + 1))) {
        const int high = low == maxMark ? low : std::min(low + width, maxMark) - 1;
        const auto count = std::count_if(points.begin(), points.end(), [&](double mark) {
            return mark >= low && mark < high + 1;
        });
        tally.emplace_back(low == high ? std::to_string(low) : fmt::format("{}–{}", low, high),
                           count);
    }
    std::reverse(tally.begin(), tally.end());
    return tally;
}

Tally countByFirstUnfinished(const std::vector<Mark>& marks, const Lab& lab) {
    std::map<std::string, std::size_t> counts;
    for (const Mark& mark : marks) {
        if (mark.isCounted())
            counts[mark.status == Status::graded ? mark.stalledAt : statusId(mark.status)]++;
    }
    Tally tally;
    for (const Status status :
         {Status::graderError, Status::noSubmission, Status::rejected, Status::compileError}) {
        const std::string id = statusId(status);
        if (counts[id] > 0) tally.emplace_back(id, counts[id]);
    }
    for (const Exercise& exercise : lab.exercises)
        tally.emplace_back(exercise.id, counts[exercise.id]);
    tally.emplace_back("finished", counts[""]);
    return tally;
}

std::string overviewText(const std::vector<Mark>& marks, int maxMark) {
    const std::vector<double> points = sortedMarks(marks);
    std::map<std::string, std::size_t> leftOut;
    bool isUnfinished = false;
    for (const Mark& mark : marks) {
        if (!mark.isCounted() || !mark.hasMark())
            leftOut[mark.isCounted() ? "with no mark" : standingText(mark.student->standing)]++;
        isUnfinished = isUnfinished || (mark.isCounted() && !mark.unmarked.empty());
    }
    std::string text = counted(marks.size(), "student") + ".";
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

}  // namespace nqlab
