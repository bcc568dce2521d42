#include "course/marks/grade.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace nqlab {

const Override* Grade::overrideOf(const Scheme::Item& item) const {
    const auto found = std::ranges::find_if(overrides, [&](const Override& each) {
        return each.kind == item.kind && each.item == item.id;
    });
    return found == overrides.end() ? nullptr : &*found;
}

bool Grade::has(Scheme::Kind kind) const {
    return std::ranges::count(overrides, kind, &Override::kind) > 0;
}

bool Grade::isCorrected() const {
    return std::ranges::any_of(overrides,
                               [](const Override& each) { return each.points.has_value(); });
}

int Grade::score(std::size_t exercise) const {
    const Override* byHand = overrideOf(scheme->exercises.at(exercise));
    return byHand != nullptr ? static_cast<int>(byHand->points.value())
                             : result.scores.at(exercise);
}

int Grade::score() const {
    int sum = 0;
    for (std::size_t i = 0; i < scheme->exercises.size(); i++) sum += score(i);
    return sum;
}

// An exercise that was marked by hand has those points in the edited copy too.
SlipCredit Grade::slipCredit() const {
    if (!result.slip || !scheme->slipCost) return {.score = score()};
    std::vector<MendedCopy> copies = result.slip->forgiven;
    for (std::size_t i = 0; i < scheme->exercises.size(); i++) {
        if (overrideOf(scheme->exercises[i]) == nullptr) continue;
        for (MendedCopy& copy : copies) copy.exerciseScores.at(i) = score(i);
    }
    return bestCredit(score(), copies, *scheme->slipCost);
}

double Grade::uncappedMark() const {
    double sum = slipCredit().earned();
    for (const Override& each : adjustments()) sum += each.points.value_or(0);
    return std::round(sum * 100) / 100;
}

double Grade::mark() const {
    return std::clamp<double>(uncappedMark(), 0, scheme->maxMark());
}

bool Grade::hasMark() const {
    return hasScore() && (result.status != Status::noSubmission || isCorrected());
}

std::vector<std::string> Grade::unmarked() const {
    std::vector<std::string> names;
    for (const Scheme::Item& item : scheme->manualItems) {
        if (result.status != Status::noSubmission && overrideOf(item) == nullptr)
            names.push_back(item.id);
    }
    return names;
}

bool Grade::wasSentLate() const {
    return (student->person != nullptr && student->person->late) ||
           (!sentNothing() && result.work->upload->late);
}

Lateness Grade::lateness() const {
    return wasSentLate() ? Lateness::yes : result.history.late;
}

std::vector<Override> Grade::adjustments() const {
    std::vector<Override> all;
    for (const Scheme::Item& item : scheme->manualItems) {
        const Override* given = overrideOf(item);
        all.push_back(given != nullptr ? *given : Override{item.kind, item.id});
    }
    std::ranges::copy_if(overrides, std::back_inserter(all), [](const Override& each) {
        return each.kind == Scheme::Kind::total || each.kind == Scheme::Kind::comment;
    });
    return all;
}

std::string Grade::slipCreditReason() const {
    return adjustments().empty() ? slipCredit().reason()
                                 : slipCredit().reason("The tests count as");
}

std::vector<std::string> Grade::changesByHand() const {
    std::vector<std::string> lines;
    const auto add = [&lines](const std::string& change, const std::string& reason) {
        lines.push_back(reason.empty() ? change : change + " " + reason);
    };
    for (std::size_t i = 0; i < scheme->exercises.size(); i++) {
        const Scheme::Item& exercise = scheme->exercises[i];
        if (const Override* byHand = overrideOf(exercise)) {
            add(fmt::format("{}: {} of {}; the tests gave {}.", exercise.id, score(i),
                            exercise.points, result.scores[i]),
                byHand->reason);
        }
    }
    double sum = slipCredit().earned();
    for (const Override& each : adjustments()) {
        const std::string points = pointsText(each.points.value_or(0));
        if (each.kind == Scheme::Kind::comment) {
            add(each.item.empty() ? "Comment:" : "Comment on " + each.item + ":", each.reason);
        } else if (each.kind == Scheme::Kind::total) {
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

Grade withOverrides(Grade grade, const std::vector<Override>& overrides) {
    for (const Override& each : overrides) {
        const bool applies = each.work.empty() || grade.result.hash.is(each.work);
        (applies ? grade.overrides : grade.withheld).push_back(each);
    }
    return grade;
}

}  // namespace nqlab
