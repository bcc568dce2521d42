#pragma once

#include "instructor/batch/output/gradebook.hpp"

namespace nqlab {

// The whole worksheet, since Moodle finds its columns by their translated titles.
class MoodleGradebook : public Gradebook {
public:
    MoodleGradebook(const Roster& roster, int maxMark);

    [[nodiscard]] std::string summary() const override;

private:
    [[nodiscard]] std::string headerLines() const override;
    [[nodiscard]] std::string studentLine(const CsvRow& row,
                                          const std::string& grade) const override;
    [[nodiscard]] std::string markIn(const CsvRow& row) const override;

    void readMaximum();

    const Worksheet& sheet;
    std::optional<int> formulaLine;  // of a comment for whose sake all comments are left out
};

}  // namespace nqlab
