// Reads the rows of one file of overrides.
#pragma once

#include "instructor/batch/overrides/overrides.hpp"

namespace nqlab {

class OverrideReader {
public:
    OverrideReader(const InputFile& file, const Lab& lab);

    // Returns nothing for a row of the marking sheet that was left empty. Throws a UsageError for
    // an invalid row.
    [[nodiscard]] std::optional<Override> read(const CsvRow& row) const;
    [[nodiscard]] std::vector<std::string> unreadColumns() const;

    const CsvTable table;

private:
    void checkCommas(const CsvRow& row) const;
    void readItem(const CsvRow& row, Override& entry) const;
    [[nodiscard]] double pointsIn(const CsvRow& row, const Override& entry) const;
    [[nodiscard]] std::string reasonIn(const CsvRow& row) const;
    [[nodiscard]] std::string workIn(const CsvRow& row) const;

    const Lab& lab;
    Report blank;
    std::optional<std::size_t> id, exercise, points, reason, work;
    std::size_t lastTitled;
};

}  // namespace nqlab
