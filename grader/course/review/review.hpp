// Finds the concerns in a graded class.
#pragma once

#include "course/course.hpp"
#include "course/review/concern.hpp"

namespace nqlab {

// What a batch has seen among the files on disk.
struct FilesSeen {
    std::vector<std::string> changedTables;     // originals that differ from the kept copies
    std::vector<std::string> droppedOverrides;  // files or rows that no longer apply
    std::string unusedSheet;                    // marking.csv, if it was edited and not given
    std::vector<std::string> leadOutside;       // the download's entries that were skipped
    // The codeHash() of the reference, and of each of the steps that lead to it.
    std::string reference;
    std::set<std::string> steps;
};

// Whose work it is, what became of it, its history, the overrides and the gradebook.
ConcernLists reviewClass(const Grades& grades, const Course& course, const FilesSeen& seen);

// Lists each mark and each cell of the gradebook that differs from the last run's `record`, and
// returns this run's.
std::string reviewChanges(const Grades& grades, const Roster& roster, const std::string& record,
                          Concerns& concerns);

}  // namespace nqlab
