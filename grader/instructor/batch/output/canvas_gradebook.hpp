#pragma once

#include "instructor/batch/output/gradebook.hpp"

namespace nqlab {

// A file to import into Canvas. It has only this assignment's column, so importing it cannot
// overwrite newer marks in other columns.
class CanvasGradebook : public Gradebook {
public:
    CanvasGradebook(const Roster& roster, const std::string& wanted, int maxMark);

    [[nodiscard]] std::string summary() const override;
    [[nodiscard]] bool isExcused(const CsvRow& row) const override;

private:
    [[nodiscard]] std::string headerLines() const override;
    [[nodiscard]] std::string studentLine(const CsvRow& row,
                                          const std::string& grade) const override;
    [[nodiscard]] std::string markIn(const CsvRow& row) const override;

    void findColumn(const std::string& wanted);
    void readPointsPossible(const CsvRow& row);
    [[nodiscard]] std::string lineOf(const CsvRow& row, const std::string& last) const;

    std::vector<std::size_t> identityColumns;  // in the order that Canvas needs
    std::string title;
    std::string pointsPossible;  // "" if the export does not say
};

}  // namespace nqlab
