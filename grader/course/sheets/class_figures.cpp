#include "course/sheets/class_figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

std::vector<double> sortedMarks(const Grades& grades) {
    std::vector<double> marks;
    for (const Grade& grade : grades) {
        if (grade.hasMark() && grade.student->isCounted()) marks.push_back(grade.mark());
    }
    std::ranges::sort(marks);
    return marks;
}

// "A, B, and C" as "\nA\nB\nC\n"
std::string sectionLines(std::string text) {
    for (const char* between : {", and ", " and ", ", ", "; ", ",", ";", "|"})
        text = replaceAll(text, between, "\n");
    return "\n" + text + "\n";
}

}  // namespace

Tally distribution(const Grades& grades, int maxMark) {
    const std::vector<double> marks = sortedMarks(grades);
    const auto countFrom = [&](int low) {
        return marks.end() - std::ranges::lower_bound(marks, low);
    };
    const int width = (maxMark + 9) / 10;
    Tally tally;
    for (int low = 0; low < maxMark; low += width) {
        const int high = std::min(low + width, maxMark) - 1;
        tally.emplace_back(pointsText(low) + (low == high ? "" : "–" + pointsText(high)),
                           countFrom(low) - countFrom(high + 1));
    }
    tally.emplace_back(pointsText(maxMark), countFrom(maxMark));
    return {tally.rbegin(), tally.rend()};
}

Tally countByFirstUnfinished(const Grades& grades, const Scheme& scheme) {
    std::map<Status, int> byStatus;
    std::map<std::string, int> byStage;
    for (const Grade& grade : grades) {
        if (!grade.student->isCounted()) continue;
        byStatus[grade.report.status]++;
        if (grade.report.status == Status::graded) byStage[grade.stage()]++;
    }
    Tally tally;
    for (const Status status :
         {Status::graderError, Status::noSubmission, Status::rejected, Status::compileError}) {
        if (byStatus.contains(status)) tally.emplace_back(statusId(status), byStatus[status]);
    }
    for (const SchemeItem& exercise : scheme.exercises)
        tally.emplace_back(exercise.id + exercise.remark(), byStage[exercise.id]);
    tally.emplace_back("finished", byStage[""]);
    return tally;
}

std::string overviewText(const Grades& grades, int maxMark) {
    std::string text = counted(grades.size(), "student") + ".";
    const std::vector<double> marks = sortedMarks(grades);
    if (const std::size_t count = marks.size(); count > 0) {
        text += fmt::format(
            " Mean {:.1f} and median {:g}, out of {}, of the {} with a mark, zeros included.",
            std::accumulate(marks.begin(), marks.end(), 0.0) / static_cast<double>(count),
            (marks[count / 2] + marks[(count - 1) / 2]) / 2, maxMark, count);
    }
    std::map<std::string, int> leftOut;
    bool isUnfinished = false;
    for (const Grade& grade : grades) {
        if (grade.student->isCounted()) {
            if (!grade.hasMark()) leftOut["with no mark"]++;
            if (!grade.unmarked().empty()) isUnfinished = true;
        } else {
            leftOut[standingText(grade.student->standing)]++;
        }
    }
    if (isUnfinished) text += " Manual items that are still to be marked count as 0.";
    std::string list;
    for (const auto& [who, count] : leftOut) list += fmt::format(", {} {}", count, who);
    return list.empty() ? text : text + " Left out of the figures:" + list.substr(1) + ".";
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
