// The pipeline: stage, build, run the suites. Any fault in it, the student's or the grader's, comes
// back as the report's status.
#pragma once

#include "core/report/host.hpp"
#include "core/source/file_listing.hpp"

namespace nqlab {

// If it finds no submission, its report is final.
GradedWork receive(const Lab& lab, const Host& host, const std::function<FileListing()>& list);

void judge(const Lab& lab, const Host& host, GradedWork& received);

// Looks for a few small edits that mend judged work, and puts their line in the report. It can take
// several times as long as judging.
void findSlip(const Lab& lab, const Host& host, GradedWork& judged);

}  // namespace nqlab
