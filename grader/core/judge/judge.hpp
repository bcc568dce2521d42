// The pipeline: stage, build, run the suites. Any fault in it, the student's or the grader's, comes
// back as the report's status.
#pragma once

#include "core/report/graded.hpp"
#include "core/source/upload.hpp"

namespace nqlab {

// If it finds no submission, its report is final.
Graded receive(const Lab& lab, const Host& host, const std::function<Upload()>& list);

void judge(const Lab& lab, const Host& host, Graded& received);

}  // namespace nqlab
