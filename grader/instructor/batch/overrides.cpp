#include "instructor/batch/overrides.hpp"

#include <fmt/format.h>

#include <cmath>

#include "support/text.hpp"

namespace nqlab {
namespace {

const Student* studentCalled(const std::string& id, const std::vector<Student>& students,
                             const std::optional<Roster>& roster) {
    const Student* byRoster = nullptr;
    for (const Student& student : students) {
        // scores.csv puts an apostrophe before an id that starts like a formula.
        if (student.id == id || "'" + student.id == id) return &student;
        if (student.seat && roster->seats[*student.seat].id == id) byRoster = &student;
    }
    return byRoster;
}

const ExerciseResult* exerciseCalled(const std::string& name, const Report& blank) {
    for (const ExerciseResult& exercise : blank.exercises) {
        if (lowerCase(exercise.id) == lowerCase(name) ||
            parseInt(name) == exerciseNumber(exercise.id)) {
            return &exercise;
        }
    }
    return nullptr;
}

}  // namespace

Overrides readOverrides(const fs::path& file, const Lab& lab, const std::vector<Student>& students,
                        const std::optional<Roster>& roster) {
    const auto isHeader = [](const CsvRow& row, const CsvRow& /*next*/) {
        return row.find({"id"}) && row.find({"exercise"}) && row.find({"points"});
    };
    const CsvTable table = readCsv(file, isHeader, "the columns id, exercise, points and reason");
    const Report blank = blankReport(lab, Status::graded);
    Overrides overrides;
    for (const CsvRow& row : table.rows) {
        const auto cell = [&](std::string_view title) {
            return row.at(table.header.find({title}));
        };
        const Student* student =
            studentCalled(row.idAt(table.header.find({"id"})), students, roster);
        if (student == nullptr) table.complain(row, "no student has the id \"" + cell("id") + "\"");
        const ExerciseResult* exercise = exerciseCalled(cell("exercise"), blank);
        if (exercise == nullptr) {
            table.complain(row, fmt::format("there is no exercise \"{}\"; write one such as {}",
                                            cell("exercise"), blank.exercises.back().id));
        }
        const double points = parseDecimal(cell("points")).value_or(-1);
        if (points < 0 || points > exercise->maxScore() || points != std::floor(points)) {
            table.complain(
                row, fmt::format("the points for {} are a whole number from 0 to {}, not \"{}\"",
                                 exercise->id, exercise->maxScore(), cell("points")));
        }
        Correction correction{static_cast<int>(points), cell("reason")};
        // A reason typed with commas and no quotes spills past the header.
        for (std::size_t i = table.header.cells.size(); i < row.cells.size(); i++) {
            if (!row.at(i).empty()) correction.reason += ", " + row.at(i);
        }
        if (!overrides[student->id].try_emplace(exercise->id, correction).second) {
            table.complain(row, student->id + " already has an override for " + exercise->id);
        }
    }
    return overrides;
}

}  // namespace nqlab
