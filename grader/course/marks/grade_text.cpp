#include <fmt/format.h>

#include "course/marks/grade.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// A lab has a rule for late work whenever a grade has such work.
std::string dailyCostOf(const Scheme& scheme) {
    return counted(static_cast<std::size_t>(scheme.lateRule->perDay), "point");
}

}  // namespace

std::string Grade::slipCreditReason() const {
    const bool isMark = adjustments.empty() && history.penalty() == 0;
    return slipCredit.reason(isMark ? "Your mark is" : "The tests count as");
}

std::string Grade::lateReason() const {
    if (!history.lateWork) return "";
    const LateWork& late = *history.lateWork;
    const int before = late.counts() ? slipCredit.earned() : late.earned;
    const int after = before - late.penalty;
    const std::string working = fmt::format(
        "{} late, at {} a day: {} - {}{}.", daysText(late.days), dailyCostOf(*scheme), before,
        late.penalty, after < 0 ? ", which stops at 0" : " = " + pointsText(after));
    if (late.counts()) {
        return "This work was " + working +
               (late.inTime ? fmt::format(" Your work in time would earn {}.", *late.inTime) : "");
    }
    return fmt::format(
        "Your work in time counts, since {}the best late work that is taken would earn no more. "
        "That was {}",
        after > earnedWithTotals ? "before any points were taken off by hand, " : "", working);
}

std::string Grade::facts(const char* separator) const {
    // As in the sum, the credit comes before any points that were set by hand.
    std::vector<std::string> all = {
        hasExerciseByHand ? report.slipCredit().reason("The tests count as") : slipCreditReason()};
    if (hasMark && scheme->extraCredit > 0) {
        std::vector<std::string> titles;
        for (const SchemeItem& exercise : scheme->exercises) {
            if (exercise.isExtraCredit) titles.push_back(exercise.title);
        }
        all.push_back(fmt::format("Of the exercises' {} points, {} are extra credit: {}.",
                                  scheme->maxScore, scheme->extraCredit, join(titles, "; ")));
    }
    if (!unmarked.empty() && !student->needsNoMark())
        all.push_back("Still to be marked: " + join(unmarked, ", ") + ".");
    if (!team->name.empty()) {
        std::vector<std::string> names;
        for (const Student* member : team->members) names.push_back(shortName(*member));
        all.push_back("Your group is " + team->name + ". Its members: " + join(names, "; ") + ".");
    }
    if (!history.commit.empty())
        all.push_back(fmt::format("This is for your commit {:.7}.", history.commit));
    if (!history.backdated.empty())
        all.push_back("Your " + history.backdated + ", so it counts as late.");
    all.push_back(lateReason());
    if (history.laterMark && (!history.lateWork || history.laterMark > history.lateWork->earned)) {
        all.push_back(fmt::format(
            "{} work after the deadline was not counted. Its exercises would come to {} of {}.",
            history.lateWork ? "Other" : "Your", *history.laterMark, scheme->maxScore));
        if (scheme->lateRule) {
            all.push_back("Late work is taken for " + daysText(scheme->lateRule->days) +
                          ", only from your main branch, and loses " + dailyCostOf(*scheme) +
                          " a day.");
        }
    }
    if (wasSentLate() && !history.isMarkedLate())
        all.emplace_back("It was handed in late. The tests take nothing off for that.");
    return joinFilled(all, separator);
}

}  // namespace nqlab
