#include "course/marks/scheme.hpp"

#include <fmt/format.h>

#include <cmath>

#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {

std::string Scheme::stageOf(const std::string& nextExercise, int score) const {
    for (const SchemeItem& each : exercises) {
        if (each.id == nextExercise && each.isExtraCredit && score >= maxScore - extraCredit)
            return "";
    }
    return nextExercise;
}

Scheme schemeOf(const Lab& lab) {
    const Report blank = blankReport(lab);
    Scheme scheme{.maxScore = blank.maxScore(),
                  .maxMark = blank.maxMark(),
                  .extraCredit = blank.maxScore() - blank.maxMark(),
                  .slipCost = lab.slipCost,
                  .lateRule = lab.lateRule};
    for (const ExerciseResult& each : blank.exercises) {
        scheme.exercises.push_back(
            {ItemKind::exercise, each.id, each.title, each.maxScore(), each.isExtraCredit});
    }
    for (const ManualItem& item : lab.manualItems) {
        scheme.manualItems.push_back({ItemKind::manual, item.name, item.name, item.points});
        scheme.maxMark += item.points;
    }
    return scheme;
}

std::string Override::summary() const {
    return points ? pointsText(*points) + " for " + item : "a comment";
}

std::string Override::lineText() const {
    if (code.line == 0) return "";
    return fmt::format("line {}{}", code.line, code.file == sourceName ? "" : " of " + code.file);
}

// Rounding to a whole number of hundredths first leaves no "-0".
std::string pointsText(double points) {
    return fmt::format("{}", static_cast<double>(std::lround(points * 100)) / 100);
}

std::string daysText(int days) {
    return counted(static_cast<std::size_t>(days), "day");
}

std::string joinFilled(std::vector<std::string> parts, std::string_view separator) {
    std::erase(parts, "");
    return join(parts, separator);
}

}  // namespace nqlab
