#include <fmt/format.h>

#include "course/sheets/feedback.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

std::string daysText(int days) {
    return counted(static_cast<std::size_t>(days), "day");
}

// A lab has a rule for late work whenever a grade has such work.
std::string dailyCostOf(const Grade& grade) {
    return counted(static_cast<std::size_t>(grade.scheme->lateRule->perDay), "point");
}

// "+2.5", "-10", "0"
std::string signedPoints(double change) {
    return (change > 0 ? "+" : "") + pointsText(change);
}

}  // namespace

std::string headlineOf(const Grade& grade) {
    if (grade.student->standing == Standing::excused) return "excused";
    if (!grade.report.hasScore()) return "not graded yet";
    if (!grade.hasMark()) return grade.sentNothing() ? "no work was received" : "no code to grade";
    return fmt::format("{} / {}{}", pointsText(grade.mark()), grade.scheme->maxMark,
                       grade.unmarked().empty() ? "" : " so far");
}

Sum sumOf(const Grade& grade) {
    if (!grade.hasMark() || grade.student->needsNoMark()) return {};
    const Report& report = grade.report;
    const int corrected = grade.slipCredit().earned();
    Sum sum = {{"The tests", pointsText(report.score())}};
    const auto add = [&sum](const std::string& label, double change) {
        if (change != 0) sum.emplace_back(label, signedPoints(change));
    };
    add("Credit for slips of typing", report.earned() - report.score());
    add("Exercises marked by hand", corrected - report.earned());
    add(daysText(grade.history.daysCharged()) + " late", grade.earned() - corrected);
    for (const Override& each : grade.adjustments()) {
        if (each.kind == ItemKind::total) add("A change by your instructor", *each.points);
        if (each.kind == ItemKind::manual)
            sum.emplace_back(each.item, each.points ? "+" + pointsText(*each.points) : "to come");
    }
    add("The mark stops at " + pointsText(grade.mark()), grade.mark() - grade.uncappedMark());
    if (sum.size() == 1) return {};
    sum.emplace_back("Your mark, out of " + pointsText(grade.scheme->maxMark),
                     pointsText(grade.mark()));
    return sum;
}

std::string slipCreditReason(const Grade& grade) {
    const bool isMark = grade.adjustments().empty() && grade.history.penalty() == 0;
    return grade.slipCredit().reason(isMark ? "Your mark is" : "The tests count as");
}

std::string lateReason(const Grade& grade) {
    if (!grade.history.lateWork) return "";
    const LateWork& late = *grade.history.lateWork;
    const int before = late.counts() ? grade.slipCredit().earned() : late.earned;
    const int after = before - late.penalty;
    const std::string sum = fmt::format(
        "{} late, at {} a day: {} - {}{}.", daysText(late.days), dailyCostOf(grade), before,
        late.penalty, after < 0 ? ", which stops at 0" : " = " + pointsText(after));
    if (late.counts()) {
        return "This work was " + sum +
               (late.inTime ? fmt::format(" Your work in time would earn {}.", *late.inTime) : "");
    }
    return fmt::format(
        "Your work in time counts, since {}the best late work that is taken would earn no more. "
        "That was {}",
        after > grade.earnedWithTotals() ? "before any points were taken off by hand, " : "", sum);
}

std::vector<std::string> changesByHand(const Grade& grade) {
    std::vector<std::string> lines;
    const auto add = [&lines](const Override& entry, const std::string& change) {
        const std::string line = entry.code.line == 0 ? "" : " (" + entry.lineText() + ")";
        lines.push_back(entry.reason.empty() ? change : change + " " + entry.reason + line);
    };
    for (std::size_t i = 0; i < grade.report.exercises.size(); i++) {
        const ExerciseResult& exercise = grade.report.exercises[i];
        const Override* byHand = grade.overrideOf(exercise.id);
        if (byHand == nullptr) continue;
        const int credited = grade.creditedScores()[i];
        add(*byHand, fmt::format("{}: {} of {}; {}the tests gave {}.", exercise.id,
                                 grade.score(exercise), byHand->outOf,
                                 credited == exercise.score() ? "" : "with the credit for slips, ",
                                 credited));
    }
    double sum = grade.earned();
    for (const Override& each : grade.adjustments()) {
        const double points = each.points.value_or(0);
        if (each.kind == ItemKind::comment) {
            add(each, each.item.empty() ? "Comment:" : "Comment on " + each.item + ":");
        } else if (each.kind == ItemKind::total) {
            add(each, "Total: " + signedPoints(points) + "; it was " + pointsText(sum) + ".");
        } else if (each.points) {
            add(each, fmt::format("{}: {} of {}.", each.item, pointsText(points), each.outOf));
        }
        sum += points;
    }
    if (grade.mark() != grade.uncappedMark())
        lines.push_back("The mark stops at " + pointsText(grade.mark()) + ".");
    return lines;
}

std::string factsOf(const Grade& grade, const char* separator) {
    const History& history = grade.history;
    const Scheme& scheme = *grade.scheme;
    // As in the sum, the credit comes before any points that were set by hand.
    std::vector<std::string> facts = {grade.hasExerciseByHand()
                                          ? grade.report.slipCredit().reason("The tests count as")
                                          : slipCreditReason(grade)};
    if (grade.hasMark() && scheme.extraCredit > 0) {
        std::vector<std::string> titles;
        for (const SchemeItem& exercise : scheme.exercises) {
            if (exercise.isExtraCredit) titles.push_back(exercise.title);
        }
        facts.push_back(fmt::format("Of the exercises' {} points, {} are extra credit: {}.",
                                    scheme.maxScore, scheme.extraCredit, join(titles, "; ")));
    }
    if (!grade.unmarked().empty() && !grade.student->needsNoMark())
        facts.push_back("Still to be marked: " + join(grade.unmarked(), ", ") + ".");
    if (!grade.team->name.empty()) {
        std::vector<std::string> names;
        for (const Student* member : grade.team->members) names.push_back(shortName(*member));
        facts.push_back("Your group is " + grade.team->name +
                        ". Its members: " + join(names, "; ") + ".");
    }
    if (!history.commit.empty())
        facts.push_back(fmt::format("This is for your commit {:.7}.", history.commit));
    if (!history.backdated.empty())
        facts.push_back("Your " + history.backdated + ", so it counts as late.");
    facts.push_back(lateReason(grade));
    if (history.laterMark && (!history.lateWork || history.laterMark > history.lateWork->earned)) {
        facts.push_back(fmt::format(
            "{} work after the deadline was not counted. Its exercises would come to {} of {}.",
            history.lateWork ? "Other" : "Your", *history.laterMark, scheme.maxScore));
        if (scheme.lateRule) {
            facts.push_back("Late work is taken for " + daysText(scheme.lateRule->days) +
                            ", only from your main branch, and loses " + dailyCostOf(grade) +
                            " a day.");
        }
    }
    if (grade.wasSentLate() && !history.isMarkedLate())
        facts.emplace_back("It was handed in late. The tests take nothing off for that.");
    return joinFilled(facts, separator);
}

}  // namespace nqlab
