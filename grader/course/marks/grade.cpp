#include "course/marks/grade.hpp"

#include <fmt/format.h>

#include <cmath>

#include "engine/base/algorithms.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

// "+2.5", "-10", "0"
std::string signedPoints(double change) {
    return (change > 0 ? "+" : "") + pointsText(change);
}

std::string withReason(const Override& entry, const std::string& change) {
    if (entry.reason.empty()) return change;
    return change + " " + entry.reason +
           (entry.code.line == 0 ? "" : " (" + entry.lineText() + ")");
}

}  // namespace

bool WorkHash::is(const std::string& other) const {
    const auto startsSo = [&](const std::string& each) { return each.starts_with(other); };
    return !other.empty() && (startsSo(hash) || anyOf(former, startsSo));
}

VersionScore versionScoreOf(const Report& report) {
    const NextStep next = nextStep(report);
    return {report.hasScore() ? std::optional(report.earned()) : std::nullopt,
            report.sourceHash,
            statusId(report.status),
            next.mistake(),
            next.exercise == nullptr ? "" : next.exercise->id,
            next.isBug()};
}

const Override* Grade::overrideOf(const std::string& item) const {
    for (const Override& each : overrides) {
        if (each.points && each.item == item) return &each;
    }
    return nullptr;
}

void Grade::addUpExercises() {
    if (report.slip && scheme->slipCost) copies = report.slip->forgiven;
    MendedCopy& asSent = *copies.emplace(copies.begin());
    for (const ExerciseResult& each : report.exercises)
        asSent.exerciseScores.push_back(each.score());
    creditedScores =
        std::ranges::find(copies, report.slipCredit().edits, &MendedCopy::edits)->exerciseScores;

    // An exercise that was marked by hand has those points in the edited copies too.
    std::vector<MendedCopy> corrected = copies;
    for (std::size_t i = 0; i < report.exercises.size(); i++) {
        const std::string& id = report.exercises[i].id;
        const Override* byHand = overrideOf(id);
        points[id] = pointsText(byHand != nullptr ? *byHand->points : asSent.exerciseScores[i]);
        if (byHand == nullptr) continue;
        hasExerciseByHand = true;
        for (MendedCopy& copy : corrected)
            copy.exerciseScores.at(i) = static_cast<int>(*byHand->points);
        const bool hasCredit = creditedScores[i] != asSent.exerciseScores[i];
        changesByHand.push_back(withReason(
            *byHand,
            fmt::format("{}: {} of {}; {}the tests gave {}.", id, points[id], byHand->outOf,
                        hasCredit ? "with the credit for slips, " : "", creditedScores[i])));
    }
    score = corrected.front().score();
    slipCredit = bestCredit(score, corrected, scheme->slipCost.value_or(0));
    earned = history.afterPenalty(slipCredit.earned());
}

void Grade::addUpMark() {
    const auto addToSum = [this](const std::string& label, double change) {
        if (change != 0) sum.emplace_back(label, signedPoints(change));
    };
    sum.emplace_back("The tests", pointsText(report.score()));
    addToSum("Credit for slips of typing", report.earned() - report.score());
    addToSum("Exercises marked by hand", slipCredit.earned() - report.earned());
    addToSum(daysText(history.daysCharged()) + " late", earned - slipCredit.earned());

    double total = earned;
    for (const SchemeItem& item : scheme->manualItems) {
        const Override* given = overrideOf(item.id);
        adjustments.push_back(given != nullptr ? *given : Override{item.kind, item.id});
        const std::string& text = points[item.id] =
            given != nullptr ? pointsText(*given->points) : "";
        sum.emplace_back(item.id, given != nullptr ? "+" + text : "to come");
        if (given != nullptr) {
            changesByHand.push_back(
                withReason(*given, fmt::format("{}: {} of {}.", item.id, text, item.points)));
            total += *given->points;
        } else if (report.status != Status::noSubmission) {
            unmarked.push_back(item.id);
        }
    }
    double withTotals = earned;
    for (const Override& each : overrides) {
        if (each.kind == ItemKind::comment) {
            adjustments.push_back(each);
            changesByHand.push_back(
                withReason(each, each.item.empty() ? "Comment:" : "Comment on " + each.item + ":"));
        } else if (each.kind == ItemKind::total) {
            adjustments.push_back(each);
            changesByHand.push_back(withReason(each, "Total: " + signedPoints(*each.points) +
                                                         "; it was " + pointsText(total) + "."));
            addToSum("A change by your instructor", *each.points);
            total += *each.points;
            withTotals += *each.points;
        }
    }
    earnedWithTotals = static_cast<int>(withTotals);

    total = std::round(total * 100) / 100;
    mark = std::clamp<double>(total, 0, scheme->maxMark + scheme->extraCredit);
    isCapped = mark != total;
    const std::string stop = "The mark stops at " + pointsText(mark);
    addToSum(stop, mark - total);
    if (isCapped) changesByHand.push_back(stop + ".");
    sum.emplace_back("Your mark, out of " + pointsText(scheme->maxMark), pointsText(mark));
    if (sum.size() == 2 || !hasMark || student->needsNoMark()) sum.clear();
}

void Grade::workOutMark(const OverrideList& all) {
    const VersionScore tested = versionScoreOf(report);
    mistake = tested.mistake;
    stalledAt = tested.stalledAt;
    stage = scheme->stageOf(stalledAt, report.score());
    for (const Override& each : all) {
        const bool applies = each.work.empty() || hash.is(each.work);
        (applies ? overrides : withheld).push_back(each);
        if (applies && each.points) isCorrected = true;
    }
    hasMark = report.hasScore() && (report.status != Status::noSubmission || isCorrected);
    hasWorkToMark = student->isCounted() && report.status != Status::noSubmission;
    const bool wasSentLate = (student->person != nullptr && student->person->late) ||
                             (!sentNothing() && work->upload->late);
    lateness = wasSentLate ? Lateness::yes : history.late;
    addUpExercises();
    addUpMark();
    explainMark(wasSentLate);
}

int earnedWithGains(const Grade& grade, OverrideList overrides) {
    const auto earnedWith = [&](const OverrideList& some) {
        Grade trial = grade;
        trial.workOutMark(some);
        return trial.earnedWithTotals;
    };
    std::erase_if(overrides,
                  [&](const Override& each) { return earnedWith({each}) < earnedWith({}); });
    return earnedWith(overrides);
}

std::vector<TextFile> filesOf(const std::optional<Submission>& submission) {
    if (!submission) return {};
    std::vector<TextFile> files = {{sourceName, submission->source}};
    if (submission->header) files.push_back({headerName, *submission->header});
    for (const ExtraFile& file : submission->extraFiles) files.push_back({file.name, file.text});
    return files;
}

}  // namespace nqlab
