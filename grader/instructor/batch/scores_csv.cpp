#include "instructor/batch/scores_csv.hpp"

#include "instructor/batch/csv.hpp"

namespace nqlab {

std::string scoresCsv(const std::vector<Mark>& marks, const Report& blank) {
    std::vector<std::string> cells = {"id", "name", "status", "score", "max_score"};
    for (const ExerciseResult& exercise : blank.exercises) cells.push_back(exercise.id);
    cells.insert(cells.end(), {"late", "mistake", "mark"});
    std::string text = csvLine(cells);
    for (const Mark& mark : marks) {
        const auto points = [&mark](int score) {
            return mark.hasScore() ? std::to_string(score) : "";
        };
        cells = {mark.student->id, mark.student->name, statusId(mark.status), points(mark.score),
                 std::to_string(blank.maxScore())};
        for (const int score : mark.exerciseScores) cells.push_back(points(score));
        cells.insert(cells.end(),
                     {mark.student->late ? "yes" : "no", mark.mistake, points(mark.mark)});
        text += csvLine(cells);
    }
    return text;
}

}  // namespace nqlab
