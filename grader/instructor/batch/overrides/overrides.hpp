// The teaching assistants' corrections, marks for manual items, and comments.
#pragma once

#include <map>

#include "instructor/batch/grade.hpp"
#include "instructor/batch/people/student_finder.hpp"
#include "instructor/batch/tables/saved_options.hpp"
#include "instructor/batch/work/work_hash.hpp"

namespace nqlab {

struct Override {
    std::string writtenId = {};  // the id as the row gives it, which may be an alias
    bool isScore = false;        // it replaces an exercise's score, and `change.kind` means nothing
    Adjustment change = {};
    std::string work = {};   // what it was made for: a WorkHash or its start; "" until known
    std::string place = {};  // the file and line

    [[nodiscard]] bool appliesTo(const WorkHash& now) const { return work.empty() || now.is(work); }
    // "12 for 5-diagonals", "a comment"
    [[nodiscard]] std::string summary() const;
};

struct Overrides {
    std::map<std::string, std::vector<Override>> byStudent;
    std::vector<std::string> unread;  // rows and columns that have no effect

    [[nodiscard]] std::vector<Override> of(const Student& student) const {
        return byStudent.contains(student.id) ? byStudent.at(student.id) : std::vector<Override>{};
    }
};

// A row that cannot be used is a UsageError, and so are two that disagree.
Overrides readOverrides(const std::vector<InputFile>& files, const Lab& lab,
                        const std::vector<Student>& students, const StudentFinder& finder);

// Gives the grade the lab's manual items, and those overrides that were made for this work.
void applyOverrides(Grade& grade, const Lab& lab, const std::vector<Override>& overrides,
                    const WorkHash& work);

}  // namespace nqlab
