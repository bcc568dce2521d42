#include "core/report/report.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"

namespace nqlab {
namespace {

template <class Items, class Points>
int sumOf(const Items& items, Points points) {
    int sum = 0;
    for (const auto& item : items) sum += std::invoke(points, item);
    return sum;
}

}  // namespace

std::string statusId(Status status) {
    constexpr std::array<const char*, 5> ids = {"graded", "compile-error", "no-submission",
                                                "rejected", "grader-error"};
    return ids.at(static_cast<std::size_t>(status));
}

std::string TestResult::watchOffer(const Style& style) const {
    if (!finding || finding->tried.empty() || hidden || style.program.empty()) return "";
    return "Watch it: " + style.command("run", "--test " + style.safe(name));
}

std::string TestResult::message() const {
    if (!finding) return passed ? "" : "Not run.";
    const std::string offer = watchOffer({});
    return describe(*finding) + (offer.empty() ? "" : "\n" + offer);
}

bool ExerciseResult::counts(const TestResult& test) const {
    return test.maxScore > 0 || maxScore() == 0;
}

bool ExerciseResult::passed() const {
    return std::all_of(tests.begin(), tests.end(),
                       [this](const TestResult& test) { return test.passed || !counts(test); });
}

int ExerciseResult::testScore() const {
    return sumOf(tests, &TestResult::score);
}

int ExerciseResult::maxScore() const {
    return sumOf(tests, &TestResult::maxScore);
}

int Report::score() const {
    return sumOf(exercises, &ExerciseResult::score);
}

int Report::maxScore() const {
    return sumOf(exercises, &ExerciseResult::maxScore);
}

int Slip::score() const {
    return sumOf(exerciseScores, std::identity());
}

// An exercise that was marked by hand has that score in the mended copy too.
int Report::earned() const {
    if (!slip || !slipCost) return score();
    int mended = 0;
    for (std::size_t i = 0; i < exercises.size(); i++) {
        mended += exercises[i].correction ? exercises[i].score() : slip->exerciseScores.at(i);
    }
    return std::max(score(), mended - *slipCost * slip->edits);
}

std::string pointsText(double points) {
    const long hundredths = std::lround(std::abs(points) * 100);
    std::string text =
        std::to_string(hundredths / 100) + "." + std::to_string(100 + hundredths % 100).substr(1);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with(".")) text.pop_back();
    return points < 0 ? "-" + text : text;
}

double Report::adjusted() const {
    double sum = earned();
    for (const Adjustment& each : adjustments) sum += each.points.value_or(0);
    return std::round(sum * 100) / 100;
}

double Report::mark() const {
    return std::clamp<double>(adjusted(), 0, maxMark());
}

int Report::maxMark() const {
    return maxScore() + sumOf(adjustments, &Adjustment::outOf);
}

std::string Report::slipCredit() const {
    if (earned() == score()) return "";
    return std::string(adjustments.empty() ? "Your mark is " : "The tests count as ") +
           std::to_string(earned()) + ", not " + std::to_string(score()) + ": with " +
           counted(static_cast<std::size_t>(slip->edits), "small edit") + " your code earns " +
           std::to_string(earned() + *slipCost * slip->edits) + ", and each edit costs " +
           std::to_string(*slipCost) + ".";
}

std::vector<std::string> Report::corrections() const {
    std::vector<std::string> lines;
    const auto add = [&lines](const std::string& change, const std::string& reason) {
        lines.push_back(reason.empty() ? change : change + " " + reason);
    };
    for (const ExerciseResult& each : exercises) {
        if (!each.correction) continue;
        add(each.id + ": " + std::to_string(each.score()) + " of " +
                std::to_string(each.maxScore()) + "; the tests gave " +
                std::to_string(each.testScore()) + ".",
            each.correction->reason);
    }
    double sum = earned();
    for (const Adjustment& each : adjustments) {
        const std::string points = pointsText(each.points.value_or(0));
        if (each.kind == Adjustment::Kind::comment) {
            add(each.item.empty() ? "Comment:" : "Comment on " + each.item + ":", each.reason);
        } else if (each.kind == Adjustment::Kind::total) {
            add((each.points > 0 ? "Total: +" : "Total: ") + points + "; it was " +
                    pointsText(sum) + ".",
                each.reason);
        } else if (each.points) {
            add(each.item + ": " + points + " of " + std::to_string(each.outOf) + ".", each.reason);
        }
        sum += each.points.value_or(0);
    }
    if (mark() != adjusted()) add("The mark stops at " + pointsText(mark()) + ".", "");
    return lines;
}

std::vector<std::string> Report::unmarked() const {
    std::vector<std::string> items;
    for (const Adjustment& each : adjustments) {
        if (each.kind == Adjustment::Kind::manual && !each.points && status != Status::noSubmission)
            items.push_back(each.item);
    }
    return items;
}

std::vector<std::string> Report::remarks() const {
    std::vector<std::string> all = notes;
    if (earned() != score()) all.insert(all.begin(), slipCredit());
    return all;
}

void Report::refuse(const Refusal& reason) {
    status = reason.status;
    refusal = {
        .mistake = "", .happened = reason.happened, .place = reason.place, .quoted = reason.quoted};
}

std::string Report::message() const {
    return refusal.quoted.empty() ? refusal.happened : describe(refusal);
}

Report blankReport(const Lab& lab) {
    Report report{.labVersion = lab.version, .slipCost = lab.slipCost};
    for (const Exercise& exercise : lab.exercises) {
        ExerciseResult& result = report.exercises.emplace_back();
        result.id = exercise.id;
        result.title = exercise.title;
        for (const TestPoints& test : exercise.tests) {
            result.tests.push_back({.name = test.name, .maxScore = test.points});
        }
    }
    return report;
}

int maxMarkOf(const Lab& lab) {
    return blankReport(lab).maxScore() + sumOf(lab.manualItems, &ManualItem::points);
}

void takeResults(Report& report, const std::vector<ExerciseResult>& results) {
    const auto complain = [](const std::string& id, const std::string& test, const char* problem) {
        throw GraderError("exercises/" + id + "/exercise.json: \"points." + test + "\" " + problem);
    };
    std::map<std::string, std::pair<std::string, const TestResult*>> unclaimed;
    for (const ExerciseResult& exercise : results) {
        for (const TestResult& test : exercise.tests) unclaimed[test.name] = {exercise.id, &test};
    }
    std::vector<ExerciseResult> exercises = report.exercises;
    for (ExerciseResult& exercise : exercises) {
        for (TestResult& test : exercise.tests) {
            const auto found = unclaimed.extract(test.name);
            if (found.empty()) {
                complain(exercise.id, test.name,
                         "is not a test in suite.cpp, as it was last built");
            }
            const int points = test.maxScore;
            test = *found.mapped().second;
            test.maxScore = points;
        }
    }
    for (const auto& [name, owner] : unclaimed) {
        complain(owner.first, name, "is missing, but suite.cpp has that test");
    }
    report.exercises = std::move(exercises);
}

Report withoutHiddenDetails(Report report) {
    for (ExerciseResult& exercise : report.exercises) {
        for (TestResult& test : exercise.tests) {
            if (!test.hidden) continue;
            test.finding = {test.mistake(),
                            "This test passes on the boards that you were given, but fails on a "
                            "further one. Does your code work out each answer from the board, for "
                            "any size?"};
            test.scenario.clear();
        }
    }
    return report;
}

}  // namespace nqlab
