// The report for a GitHub Actions job.
#pragma once

#include "engine/score/host.hpp"

namespace nqlab {

// Workflow commands that mark the student's lines. `folder` leads from the repository's root to
// the upload, and is "" or ends with a slash.
std::string renderAnnotations(const GradedWork& graded, const std::string& folder);

// Wraps text for the log, so that the runner obeys no workflow command in it. No student must be
// able to guess `token`.
std::string withCommandsStopped(const std::string& text, const std::string& token);

// Markdown for the job summary, or a release.
std::string renderSummary(const Report& report);

}  // namespace nqlab
