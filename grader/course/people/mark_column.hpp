// Finds this assignment's column in a platform's roster, and what its marks are out of. Both
// functions throw a UsageError if the column or its maximum is unclear.
#pragma once

#include "course/people/worksheet.hpp"

namespace nqlab {

struct MarkColumn {
    std::optional<std::size_t> index = {};  // none for an assignment that Canvas does not have yet
    std::string title = {};
    std::optional<double> outOf = {};      // none if a Canvas export does not say
    std::optional<char> decimalMark = {};  // the roster's, where that is known
    std::string pointsPossible = {};       // outOf, as Canvas is to get it back
};

// `wanted` is all or part of the assignment's title, or "" to look for the lab's.
MarkColumn canvasMarkColumn(const CsvTable& table, const std::string& wanted);

// `rows` are those of the participants.
MarkColumn moodleMarkColumn(const CsvTable& table, const Worksheet& sheet,
                            const std::vector<CsvRow>& rows);

// Is this the row in which a Canvas export gives each assignment's maximum?
bool isPointsPossible(const CsvRow& row);

}  // namespace nqlab
