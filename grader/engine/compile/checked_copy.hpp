// Makes the copy of a submission that is really compiled. It behaves like the submission, but
// reports an index that is out of range, and lets a run choose what unset variables start with. It
// works on the source, so it does the same under every compiler. Line numbers do not change.
//
//     int count;           int count; nqlabFill(&count, sizeof count, "count", 1);
//     used[col] = true;    nqlabAt(used, (col), "used") = true;
//     cols.back()          nqlabNotEmpty(cols, "cols").back()
//
// hosts/linux/compile/toolkit/memory_checks.hpp defines what it calls.
#pragma once

#include "engine/model/submission.hpp"

namespace nqlab {

// The submission must have its header. Nothing if it has nothing to check.
std::optional<Submission> checkedCopy(const Submission& submission);

}  // namespace nqlab
