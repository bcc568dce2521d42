#include "instructor/batch/grade.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.hpp"

namespace nqlab {

int Grade::score(const ExerciseResult& exercise) const {
    const auto correction = corrections.find(exercise.id);
    return correction == corrections.end() ? exercise.score() : correction->second.points;
}

int Grade::score() const {
    int sum = 0;
    for (const ExerciseResult& exercise : report.exercises) sum += score(exercise);
    return sum;
}

// An exercise that was marked by hand has those points in the edited copy too.
SlipCredit Grade::slipCredit() const {
    if (!report.slip || !report.slipCost) return {.score = score()};
    int repairedScore = 0;
    for (std::size_t i = 0; i < report.exercises.size(); i++) {
        const ExerciseResult& exercise = report.exercises[i];
        repairedScore +=
            corrections.contains(exercise.id) ? score(exercise) : report.slip->exerciseScores.at(i);
    }
    return {score(), repairedScore, report.slip->edits, *report.slipCost};
}

double Grade::uncappedMark() const {
    double sum = earned();
    for (const Adjustment& each : adjustments) sum += each.points.value_or(0);
    return std::round(sum * 100) / 100;
}

double Grade::mark() const {
    return std::clamp<double>(uncappedMark(), 0, maxMark());
}

int Grade::maxMark() const {
    int sum = report.maxScore();
    for (const Adjustment& each : adjustments) sum += each.outOf;
    return sum;
}

std::string Grade::slipCreditReason() const {
    return adjustments.empty() ? slipCredit().reason() : slipCredit().reason("The tests count as");
}

std::vector<std::string> Grade::changesByHand() const {
    std::vector<std::string> lines;
    const auto add = [&lines](const std::string& change, const std::string& reason) {
        lines.push_back(reason.empty() ? change : change + " " + reason);
    };
    for (const ExerciseResult& exercise : report.exercises) {
        if (!corrections.contains(exercise.id)) continue;
        add(fmt::format("{}: {} of {}; the tests gave {}.", exercise.id, score(exercise),
                        exercise.maxScore(), exercise.score()),
            corrections.at(exercise.id).reason);
    }
    double sum = earned();
    for (const Adjustment& each : adjustments) {
        const std::string points = pointsText(each.points.value_or(0));
        if (each.kind == Adjustment::Kind::comment) {
            add(each.item.empty() ? "Comment:" : "Comment on " + each.item + ":", each.reason);
        } else if (each.kind == Adjustment::Kind::total) {
            add(fmt::format("Total: {}{}; it was {}.", each.points > 0 ? "+" : "", points,
                            pointsText(sum)),
                each.reason);
        } else if (each.points) {
            add(fmt::format("{}: {} of {}.", each.item, points, each.outOf), each.reason);
        }
        sum += each.points.value_or(0);
    }
    if (mark() != uncappedMark()) add("The mark stops at " + pointsText(mark()) + ".", "");
    return lines;
}

std::vector<std::string> Grade::unmarked() const {
    std::vector<std::string> items;
    if (report.status == Status::noSubmission) return items;
    for (const Adjustment& each : adjustments) {
        if (each.kind == Adjustment::Kind::manual && !each.points) items.push_back(each.item);
    }
    return items;
}

int maxMarkOf(const Lab& lab) {
    int sum = blankReport(lab).maxScore();
    for (const ManualItem& item : lab.manualItems) sum += item.points;
    return sum;
}

std::string pointsText(double points) {
    const long hundredths = std::lround(std::abs(points) * 100);
    std::string text = fmt::format("{}.{:02}", hundredths / 100, hundredths % 100);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with(".")) text.pop_back();
    return points < 0 ? "-" + text : text;
}

}  // namespace nqlab
