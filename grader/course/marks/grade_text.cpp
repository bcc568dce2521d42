#include <fmt/format.h>

#include "course/marks/grade.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

std::string dailyCostOf(const Scheme& scheme) {
    return counted(static_cast<std::size_t>(scheme.lateRule->perDay), "point");
}

// The sum that the lab's rule for late work gave.
std::string lateReasonOf(const Grade& grade, const LateWork& late) {
    const int before = late.counts() ? grade.slipCredit.earned() : late.earned;
    const int after = before - late.penalty;
    const std::string sum = fmt::format(
        "{} late, at {} a day: {} - {}{}.", daysText(late.days), dailyCostOf(*grade.scheme), before,
        late.penalty, after < 0 ? ", which stops at 0" : " = " + pointsText(after));
    if (late.counts()) {
        return "This work was " + sum +
               (late.inTime ? fmt::format(" Your work in time would earn {}.", *late.inTime) : "");
    }
    return fmt::format(
        "Your work in time counts, since {}the best late work that is taken would earn no more. "
        "That was {}",
        after > grade.earnedWithTotals ? "before any points were taken off by hand, " : "", sum);
}

}  // namespace

void Grade::explainMark(bool wasSentLate) {
    headline = fmt::format("{} / {}{}", pointsText(mark), scheme->maxMark,
                           unmarked.empty() ? "" : " so far");
    if (!hasMark) headline = sentNothing() ? "no work was received" : "no code to grade";
    if (!report.hasScore()) headline = "not graded yet";
    if (student->standing == Standing::excused) headline = "excused";

    const bool isMark = adjustments.empty() && history.penalty() == 0;
    const std::string creditReason =
        slipCredit.reason(isMark ? "Your mark is" : "The tests count as");
    const std::string lateReason = history.lateWork ? lateReasonOf(*this, *history.lateWork) : "";
    markReason =
        joinFilled({creditReason, lateReason, mark == earned ? "" : join(changesByHand, " ")}, " ");

    // As in the sum, the credit comes before any points that were set by hand.
    facts = {hasExerciseByHand ? report.slipCredit().reason("The tests count as") : creditReason};
    if (hasMark && scheme->extraCredit > 0) {
        std::vector<std::string> titles;
        for (const SchemeItem& exercise : scheme->exercises) {
            if (exercise.isExtraCredit) titles.push_back(exercise.title);
        }
        facts.push_back(fmt::format("Of the exercises' {} points, {} are extra credit: {}.",
                                    scheme->maxScore, scheme->extraCredit, join(titles, "; ")));
    }
    if (!unmarked.empty() && !student->needsNoMark())
        facts.push_back("Still to be marked: " + join(unmarked, ", ") + ".");
    if (!team->name.empty()) {
        std::vector<std::string> names;
        for (const Student* member : team->members) names.push_back(shortName(*member));
        facts.push_back("Your group is " + team->name + ". Its members: " + join(names, "; ") +
                        ".");
    }
    if (!history.commit.empty())
        facts.push_back(fmt::format("This is for your commit {:.7}.", history.commit));
    if (!history.backdated.empty())
        facts.push_back("Your " + history.backdated + ", so it counts as late.");
    facts.push_back(lateReason);
    if (history.laterMark && (!history.lateWork || history.laterMark > history.lateWork->earned)) {
        facts.push_back(fmt::format(
            "{} work after the deadline was not counted. Its exercises would come to {} of {}.",
            history.lateWork ? "Other" : "Your", *history.laterMark, scheme->maxScore));
        if (scheme->lateRule) {
            facts.push_back("Late work is taken for " + daysText(scheme->lateRule->days) +
                            ", only from your main branch, and loses " + dailyCostOf(*scheme) +
                            " a day.");
        }
    }
    if (wasSentLate && !history.isMarkedLate())
        facts.emplace_back("It was handed in late. The tests take nothing off for that.");
    std::erase(facts, "");
}

}  // namespace nqlab
