// Knows a Moodle grading worksheet, whose titles are translated, and finds its columns.
#pragma once

#include "instructor/batch/tables/csv.hpp"

namespace nqlab {

struct Worksheet {
    std::string participantWord = {};  // what stands before the number in an identifier
    bool isEnglish = false;
    std::size_t identifier = 0;
    std::optional<std::size_t> name = {};  // none under blind marking
    std::optional<std::size_t> status = {};
    std::optional<std::size_t> grade = {};
    std::optional<std::size_t> maximum = {};
    std::size_t comments = 0;  // or, if there are none, the last column

    // The 42 of "Participant 42", or "" if the row is no participant's.
    [[nodiscard]] std::string participantIn(const CsvRow& row) const;
};

// A first sign, for finding the header. worksheetIn decides.
bool mayHeadWorksheet(const CsvRow& row, const CsvRow& next);

std::optional<Worksheet> worksheetIn(const CsvTable& table);

}  // namespace nqlab
