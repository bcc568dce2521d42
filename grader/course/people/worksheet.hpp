// Recognises a Moodle grading worksheet in any language, and finds its columns.
#pragma once

#include "course/tables/csv.hpp"

namespace nqlab {

struct Worksheet {
    std::string participantWord;  // what stands before the number in an identifier
    bool isEnglish = false;
    std::size_t identifier = 0;
    Column name;  // none under blind marking
    Column status;
    Column grade;
    Column maximum;
    ColumnIndexes comments;

    // The 42 of "Participant 42", or "" if the row is no participant's.
    std::string participantIn(const CsvRow& row) const;
};

// A quick test of whether `row` could be a worksheet's header. `next` is the row below it.
bool mayHeadWorksheet(const CsvRow& row, const CsvRow& next);

// The table's columns, or nothing if it is not a worksheet.
std::optional<Worksheet> worksheetIn(const CsvTable& table);

}  // namespace nqlab
