// Finds the concerns in a graded class. Each function takes every student's grade.
#pragma once

#include "course/course.hpp"
#include "course/review/concern.hpp"

namespace nqlab {

// Whose work it is, what became of it, its history, the overrides and the gradebook.
void reviewClass(const std::vector<Grade>& grades, const Course& course, Concerns& concerns);

// The codeHash() of the reference, and of each of the steps that lead to it.
struct KnownCode {
    std::string reference = {};
    std::set<std::string> steps = {};
};

// Work that equals another's or the reference, apart from layout and comments. The skeleton and the
// early steps are not listed, since the instructions lead everyone to them.
void reviewIdenticalWork(const std::vector<Grade>& grades, const KnownCode& known,
                         Concerns& concerns);

// What a run keeps of its marks and its gradebook's cells, for the next to compare with.
std::string marksRecord(const std::vector<Grade>& grades, const Roster& roster);

// Each mark and each cell that differs from that in an earlier marksRecord().
void reviewChanges(const std::vector<Grade>& grades, const Roster& roster,
                   const std::string& record, Concerns& concerns);

}  // namespace nqlab
