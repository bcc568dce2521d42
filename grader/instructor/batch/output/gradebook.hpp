// Writes gradebook.csv: the roster, with the marks filled in, for Canvas or Moodle to import.
#pragma once

#include <memory>

#include "instructor/batch/mark.hpp"
#include "instructor/batch/people/roster.hpp"

namespace nqlab {

class Gradebook {
public:
    virtual ~Gradebook() = default;

    [[nodiscard]] std::string fill(const std::vector<Mark>& marks) const;

    // The student's mark in the roster, if their cell in gradebook.csv will be blank; else "".
    [[nodiscard]] std::string markToBeCleared(const Mark& mark) const;

    // The change, such as "18 -> 11.00", if the roster has a different mark for the student; else
    // "".
    [[nodiscard]] std::string markToBeChanged(const Mark& mark) const;

    [[nodiscard]] virtual bool isExcused(const CsvRow& /*row*/) const { return false; }

    // Tells the instructor which column is filled in, and its maximum.
    [[nodiscard]] virtual std::string summary() const = 0;

protected:
    Gradebook(const Roster& roster, int maxMark);

    // Reads the assignment's maximum from a cell. Throws a UsageError if it is not a number, or is
    // ambiguous.
    [[nodiscard]] double maximumIn(const CsvRow& row, std::size_t at) const;

    const Roster& roster;
    std::optional<std::size_t> column;  // none: a new Canvas assignment
    double outOf;
    std::optional<char> decimalMark;  // the roster's, where that is known

private:
    [[nodiscard]] virtual std::string headerLines() const = 0;
    [[nodiscard]] virtual std::string studentLine(const CsvRow& row,
                                                  const std::string& grade) const = 0;

    // The mark in the roster that an import would replace, or "".
    [[nodiscard]] virtual std::string markIn(const CsvRow& row) const = 0;

    [[nodiscard]] std::string oldMark(const Mark& mark) const;
    [[nodiscard]] std::string scaled(double mark) const;

    int maxMark;
};

// Returns null for a roster from neither platform. Throws a UsageError if the column or its maximum
// is unclear. `title` may name the Canvas assignment.
std::unique_ptr<Gradebook> gradebookFor(const Roster& roster, const std::string& title,
                                        int maxMark);

}  // namespace nqlab
