#include "course/marks/grade.hpp"

#include <algorithm>
#include <cmath>

#include "engine/model/lab_names.hpp"

namespace nqlab {

bool WorkHash::is(const std::string& other) const {
    const auto startsSo = [&](const std::string& each) { return each.starts_with(other); };
    return !other.empty() && (startsSo(hash) || std::ranges::any_of(former, startsSo));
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

bool Grade::isCorrected() const {
    return std::ranges::count(overrides, ItemKind::comment, &Override::kind) <
           std::ssize(overrides);
}

bool Grade::hasExerciseByHand() const {
    return std::ranges::count(overrides, ItemKind::exercise, &Override::kind) > 0;
}

int Grade::score(const ExerciseResult& exercise) const {
    const Override* byHand = overrideOf(exercise.id);
    return byHand != nullptr ? static_cast<int>(*byHand->points) : exercise.score();
}

int Grade::score() const {
    int sum = 0;
    for (const ExerciseResult& exercise : report.exercises) sum += score(exercise);
    return sum;
}

std::vector<MendedCopy> Grade::copies() const {
    std::vector<MendedCopy> all;
    if (report.slip && scheme->slipCost) all = report.slip->forgiven;
    MendedCopy& asSent = *all.emplace(all.begin());
    for (const ExerciseResult& each : report.exercises)
        asSent.exerciseScores.push_back(each.score());
    return all;
}

// An exercise that was marked by hand has those points in the edited copies too.
SlipCredit Grade::slipCredit() const {
    if (!report.slip || !scheme->slipCost) return {score()};
    std::vector<MendedCopy> mended = report.slip->forgiven;
    for (std::size_t i = 0; i < report.exercises.size(); i++) {
        if (overrideOf(report.exercises[i].id) == nullptr) continue;
        for (MendedCopy& copy : mended) copy.exerciseScores.at(i) = score(report.exercises[i]);
    }
    return bestCredit(score(), mended, *scheme->slipCost);
}

std::vector<int> Grade::creditedScores() const {
    const std::vector<MendedCopy> all = copies();
    return std::ranges::find(all, report.slipCredit().edits, &MendedCopy::edits)->exerciseScores;
}

int Grade::earnedWithTotals() const {
    double sum = earned();
    for (const Override& each : overrides) {
        if (each.kind == ItemKind::total) sum += *each.points;
    }
    return static_cast<int>(sum);
}

double Grade::uncappedMark() const {
    double sum = earned();
    for (const Override& each : adjustments()) sum += each.points.value_or(0);
    return std::round(sum * 100) / 100;
}

double Grade::mark() const {
    return std::clamp<double>(uncappedMark(), 0, scheme->maxMark + scheme->extraCredit);
}

bool Grade::hasMark() const {
    return report.hasScore() && (report.status != Status::noSubmission || isCorrected());
}

std::vector<std::string> Grade::unmarked() const {
    std::vector<std::string> names;
    for (const SchemeItem& item : scheme->manualItems) {
        if (report.status != Status::noSubmission && overrideOf(item.id) == nullptr)
            names.push_back(item.id);
    }
    return names;
}

bool Grade::wasSentLate() const {
    return (student->person != nullptr && student->person->late) ||
           (!sentNothing() && work->upload->late);
}

std::vector<Override> Grade::adjustments() const {
    std::vector<Override> all;
    for (const SchemeItem& item : scheme->manualItems) {
        const Override* given = overrideOf(item.id);
        all.push_back(given != nullptr ? *given : Override{item.kind, item.id});
    }
    for (const Override& each : overrides) {
        if (each.kind == ItemKind::total || !each.points) all.push_back(each);
    }
    return all;
}

Grade withOverrides(Grade grade, const std::vector<Override>& overrides) {
    for (const Override& each : overrides) {
        const bool applies = each.work.empty() || grade.hash.is(each.work);
        (applies ? grade.overrides : grade.withheld).push_back(each);
    }
    return grade;
}

int earnedWithGains(const Grade& grade, std::vector<Override> overrides) {
    std::erase_if(overrides, [&](const Override& each) {
        return withOverrides(grade, {each}).earnedWithTotals() < grade.earned();
    });
    return withOverrides(grade, overrides).earnedWithTotals();
}

std::vector<TextFile> filesOf(const std::optional<Submission>& submission) {
    if (!submission) return {};
    std::vector<TextFile> files = {{sourceName, submission->source}};
    if (submission->header) files.push_back({headerName, *submission->header});
    for (const ExtraFile& file : submission->extraFiles) files.push_back({file.name, file.text});
    return files;
}

}  // namespace nqlab
