#include "course/marks/scheme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/model/lab_names.hpp"

namespace nqlab {

int Scheme::maxScore() const {
    int sum = 0;
    for (const Item& exercise : exercises) sum += exercise.points;
    return sum;
}

int Scheme::maxMark() const {
    int sum = maxScore() - extraCredit;
    for (const Item& item : manualItems) sum += item.points;
    return sum;
}

std::string Scheme::stageOf(const std::string& nextExercise, int score) const {
    const auto next = std::ranges::find(exercises, nextExercise, &Item::id);
    const bool isExtra = next != exercises.end() && next->isExtraCredit;
    return isExtra && score >= maxScore() - extraCredit ? "" : nextExercise;
}

Scheme schemeOf(const Lab& lab) {
    const Report blank = blankReport(lab);
    Scheme scheme{.slipCost = lab.slipCost,
                  .lateRule = lab.lateRule,
                  .extraCredit = blank.maxScore() - blank.maxMark()};
    for (const ExerciseResult& exercise : blank.exercises)
        scheme.exercises.push_back({Scheme::Kind::exercise, exercise.id, exercise.title,
                                    exercise.maxScore(), exercise.isExtraCredit});
    for (const ManualItem& item : lab.manualItems)
        scheme.manualItems.push_back({Scheme::Kind::manual, item.name, item.name, item.points});
    return scheme;
}

std::string Override::summary() const {
    return points ? pointsText(*points) + " for " + item : "a comment";
}

std::string Override::lineText() const {
    if (code.line == 0) return "";
    return fmt::format("line {}{}", code.line, code.file == sourceName ? "" : " of " + code.file);
}

std::string pointsText(double points) {
    const long hundredths = std::lround(std::abs(points) * 100);
    std::string text = fmt::format("{}.{:02}", hundredths / 100, hundredths % 100);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with(".")) text.pop_back();
    return points < 0 ? "-" + text : text;
}

}  // namespace nqlab
