#include "instructor/batch/output/scores_csv.hpp"

#include "core/base/text.hpp"
#include "instructor/batch/tables/csv.hpp"

namespace nqlab {

std::string scoresCsv(const std::vector<Mark>& marks, const Lab& lab) {
    const std::string maxScore = std::to_string(blankReport(lab).maxScore());
    const std::string maxMark = std::to_string(maxMarkOf(lab));
    std::vector<std::string> cells = {"id", "name", "status", "score", "max_score"};
    for (const Exercise& exercise : lab.exercises) cells.push_back(exercise.id);
    cells.insert(cells.end(), {"late", "mistake", "mark", "max_mark", "commit", "later_mark",
                               "section", "group", "standing", "corrections", "unmarked"});
    for (const ManualItem& item : lab.manualItems) cells.push_back(item.name);
    std::string text = csvLine(cells);
    for (const Mark& mark : marks) {
        const Student& student = *mark.student;
        const auto points = [&mark](std::optional<double> number) {
            return mark.hasScore() && number ? pointsText(*number) : "";
        };
        cells = {student.id, student.name, statusId(mark.status), points(mark.score), maxScore};
        for (const int score : mark.exerciseScores) cells.push_back(points(score));
        cells.insert(cells.end(), {mark.isLate() ? "yes" : "no", mark.mistake, points(mark.mark),
                                   maxMark, mark.commit, points(mark.laterMark), student.section,
                                   student.group, standingText(student.standing),
                                   join(mark.corrections, " | "), join(mark.unmarked, " ")});
        for (const std::optional<double>& given : mark.manualPoints) cells.push_back(points(given));
        text += csvLine(cells);
    }
    return text;
}

}  // namespace nqlab
