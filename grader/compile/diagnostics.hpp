// Turns what the compiler and the linker say into a message for the student.
#pragma once

#include <optional>
#include <string>

#include "report/report.hpp"
#include "stage/submission.hpp"
#include "support/process.hpp"

namespace nqlab {

// The line of the output that states the first error, or "".
std::string firstError(const std::string& output);

// An error inside a library header is the fault of the student's line that led there.
SourceLine firstErrorLine(const std::string& output);

bool lacksRoom(const std::string& output);
bool blamesStudentLine(const std::string& output);

// The first warnings that nearly always mean a bug, in plain words.
std::vector<std::string> likelySlips(const std::string& output);

// If the tool ran into its limit of time, memory or output.
std::optional<Refusal> limitRefusal(const Outcome& outcome);

Refusal compileRefusal(const std::string& output, const Submission& submission);

// The code compiles, but the tests cannot call it.
Refusal interfaceRefusal(const std::string& output);

Refusal linkRefusal(const std::string& output);

}  // namespace nqlab
