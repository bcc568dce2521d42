// The grading pipeline, in three steps. A std::exception within a step does not escape: it becomes
// the report's status. Interrupted passes through.
#pragma once

#include "engine/repair/repair.hpp"
#include "engine/score/host.hpp"
#include "engine/upload/file_tree.hpp"

namespace nqlab {

// Step 1: finds the submission among the files. If there is none, the report is final, and the
// other steps do nothing.
GradedWork receive(const Lab& lab, const Host& host, const FileTree& files);

// Step 2: builds the submission, runs the suites, and points the first failure at its line.
void judge(const Lab& lab, const Host& host, GradedWork& received);

// The same without the line, for when only the score and the mistake are wanted.
void runTests(const Lab& lab, const Host& host, GradedWork& received);

// Only the building, for when no test is wanted.
void compile(const Lab& lab, const Host& host, GradedWork& received);

// Step 3: looks for a few small edits that make the work score better, and puts their line in the
// report. It can take several times as long as step 2.
void findSlip(const Lab& lab, const Host& host, GradedWork& judged);

// For work that does not compile: the copy with which step 3 starts, unless that leaves code out.
// It searches anew, since a report holds no code and step 3 may have been skipped.
std::optional<Repair> mendToCompile(const Lab& lab, const Host& host, const GradedWork& received);

}  // namespace nqlab
