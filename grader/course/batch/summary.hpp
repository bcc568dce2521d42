// What a batch prints when it is done.
#pragma once

#include "course/batch/batch_inputs.hpp"
#include "course/course.hpp"
#include "course/review/concern.hpp"

namespace nqlab {

// The counts, and then each list.
std::string summaryOf(const std::vector<Grade>& grades, const std::vector<ConcernList>& lists);

// What was written to `out`, and what to do with it.
std::string filesSummary(const Course& course, const Extras& extras, const fs::path& out,
                         bool hasNewSheet, bool hasReturns);

}  // namespace nqlab
