// Turns what the compiler and the linker say into a message for the student.
#pragma once

#include <optional>
#include <string>

#include "report/report.hpp"
#include "stage/submission.hpp"
#include "support/process.hpp"

namespace nqlab {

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
