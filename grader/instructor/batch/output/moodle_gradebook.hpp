#pragma once

#include "instructor/batch/output/gradebook.hpp"

namespace nqlab {

// A file to import into Moodle. It keeps all of the worksheet's columns, since Moodle finds them by
// their titles in the site's language.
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
    // The line of a comment that looks like a formula. If there is one, all comments are left out.
    std::optional<int> formulaLine;
};

}  // namespace nqlab
