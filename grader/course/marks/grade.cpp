#include "course/marks/grade.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/base/text.hpp"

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

std::vector<int> Grade::creditedScores() const {
    const int edits = withoutOverrides().slipCredit().edits;
    if (!result.slip) return result.scores;
    for (const MendedCopy& copy : result.slip->forgiven) {
        if (copy.edits == edits) return copy.exerciseScores;
    }
    return result.scores;
}

double Grade::uncappedMark() const {
    double sum = earned();
    for (const Override& each : adjustments()) sum += each.points.value_or(0);
    return std::round(sum * 100) / 100;
}

double Grade::mark() const {
    return std::clamp<double>(uncappedMark(), 0, scheme->highestMark());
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
    return adjustments().empty() && result.history.penalty() == 0
               ? slipCredit().reason()
               : slipCredit().reason("The tests count as");
}

std::string Grade::lateReason() const {
    if (!result.history.lateWork) return "";
    const LateWork& late = *result.history.lateWork;
    const int before = late.counts() ? slipCredit().earned() : late.earned;
    const int after = before - late.penalty;
    const std::string sum = fmt::format(
        "{} late, at {} a day: {} - {}{}.", counted(static_cast<std::size_t>(late.days), "day"),
        counted(static_cast<std::size_t>(late.penalty / late.days), "point"), before, late.penalty,
        after < 0 ? ", which stops at 0" : fmt::format(" = {}", after));
    if (!late.counts())
        return fmt::format(
            "Your work in time counts, since {}the best late work that is taken would earn no "
            "more. That was {}",
            after > earnedWithCorrections(*this) ? "before any points were taken off by hand, "
                                                 : "",
            sum);
    return "This work was " + sum +
           (late.inTime ? fmt::format(" Your work in time would earn {}.", *late.inTime) : "");
}

std::vector<std::string> Grade::changesByHand() const {
    std::vector<std::string> lines;
    const auto add = [&lines](const std::string& change, const Override& entry) {
        const std::string line = entry.lineText().empty() ? "" : " (" + entry.lineText() + ")";
        lines.push_back(entry.reason.empty() ? change : change + " " + entry.reason + line);
    };
    const std::vector<int> credited = creditedScores();
    for (std::size_t i = 0; i < scheme->exercises.size(); i++) {
        const Scheme::Item& exercise = scheme->exercises[i];
        if (const Override* byHand = overrideOf(exercise)) {
            add(fmt::format("{}: {} of {}; {}the tests gave {}.", exercise.id, score(i),
                            exercise.points,
                            credited[i] == result.scores[i] ? "" : "with the credit for slips, ",
                            credited[i]),
                *byHand);
        }
    }
    double sum = earned();
    for (const Override& each : adjustments()) {
        const std::string points = pointsText(each.points.value_or(0));
        if (each.kind == Scheme::Kind::comment) {
            add(each.item.empty() ? "Comment:" : "Comment on " + each.item + ":", each);
        } else if (each.kind == Scheme::Kind::total) {
            add(fmt::format("Total: {}{}; it was {}.", each.points > 0 ? "+" : "", points,
                            pointsText(sum)),
                each);
        } else if (each.points) {
            add(fmt::format("{}: {} of {}.", each.item, points, each.outOf), each);
        }
        sum += each.points.value_or(0);
    }
    if (mark() != uncappedMark()) lines.push_back("The mark stops at " + pointsText(mark()) + ".");
    return lines;
}

Grade withOverrides(Grade grade, const std::vector<Override>& overrides) {
    for (const Override& each : overrides) {
        const bool applies = each.work.empty() || grade.result.hash.is(each.work);
        (applies ? grade.overrides : grade.withheld).push_back(each);
    }
    return grade;
}

int earnedWithCorrections(const Grade& grade) {
    double sum = grade.earned();
    for (const Override& each : grade.overrides)
        sum += each.kind == Scheme::Kind::total ? each.points.value() : 0;
    return static_cast<int>(sum);
}

Grade withOnlyGains(Grade grade) {
    const Grade plain = grade.withoutOverrides();
    std::erase_if(grade.overrides, [&](const Override& each) {
        return earnedWithCorrections(withOverrides(plain, {each})) < plain.earned();
    });
    return grade;
}

}  // namespace nqlab
