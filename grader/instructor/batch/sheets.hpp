// The marks as CSV: scores.csv for people, gradebook.csv for Canvas or Moodle.
#pragma once

#include "instructor/batch/mark.hpp"
#include "instructor/batch/roster.hpp"

namespace nqlab {

// `blank` gives the exercises and their points.
std::string scoresCsv(const std::vector<Mark>& marks, const Report& blank);

// A Canvas export or a Moodle worksheet, to be filled in.
class Gradebook {
public:
    // Throws a UsageError if it cannot tell which column to fill. `title` may name a Canvas one.
    Gradebook(const Roster& roster, const std::string& title, int maxScore);

    [[nodiscard]] std::string fill(const std::vector<Mark>& marks) const;

    // The mark that the roster has for a student whose cell will be blank, or "".
    [[nodiscard]] std::string markToBeCleared(const Mark& mark) const;

    // Which column is filled, and out of what.
    [[nodiscard]] std::string summary() const;

private:
    void findCanvasColumn(const std::string& wanted);
    void findMoodleColumn();
    [[nodiscard]] std::vector<std::string> keptCells(const CsvRow& row,
                                                     const std::string& grade) const;
    [[nodiscard]] std::string scaled(int score) const;

    const Roster& roster;
    int maxScore;
    std::optional<std::size_t> column;         // none: a new Canvas assignment
    std::vector<std::size_t> identityColumns;  // in the order that Canvas needs
    bool knowsPoints = false;
    std::string title;
    std::string outOf;  // as the roster writes it
};

}  // namespace nqlab
