// gradebook.csv: a Canvas export or a Moodle worksheet, filled in.
#pragma once

#include <memory>

#include "instructor/batch/mark.hpp"
#include "instructor/batch/people/roster.hpp"

namespace nqlab {

class Gradebook {
public:
    virtual ~Gradebook() = default;

    [[nodiscard]] std::string fill(const std::vector<Mark>& marks) const;

    // The mark that the roster has for a student whose cell will be blank, or "".
    [[nodiscard]] std::string markToBeCleared(const Mark& mark) const;

    // "18 -> 11.00" if the roster has another mark for the student, or "".
    [[nodiscard]] std::string markToBeChanged(const Mark& mark) const;

    [[nodiscard]] virtual bool isExcused(const CsvRow& /*row*/) const { return false; }

    // Which column is filled, and out of what.
    [[nodiscard]] virtual std::string summary() const = 0;

protected:
    Gradebook(const Roster& roster, int maxMark);

    // Throws a UsageError if the cell is no number, or could be either of two.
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

// Null for a plain roster. Throws a UsageError if it cannot tell which column to fill, or out of
// what. `title` may name a Canvas assignment.
std::unique_ptr<Gradebook> gradebookFor(const Roster& roster, const std::string& title,
                                        int maxMark);

}  // namespace nqlab
