// Turns what the compiler and the linker say into a message for the student.
#pragma once

#include <optional>
#include <string>

#include "core/model/submission.hpp"
#include "core/report/report.hpp"

namespace nqlab {

// The line of the output that states the first error, or "".
std::string firstError(const std::string& output);

// An error inside a library header is the fault of the student's line that led there.
Place firstErrorLine(const std::string& output);

// Every line of the student's that the output names.
std::vector<Place> linesNamedIn(const std::string& output);

// Is the first error of the kind that a name from a standard header causes?
bool blamesPrelude(const std::string& output);

bool lacksRoom(const std::string& output);
bool blamesStudentLine(const std::string& output);

// The first warnings that nearly always mean a bug, in plain words.
std::vector<std::string> warningNotes(const std::string& output);

Refusal compileRefusal(const std::string& output, const Submission& submission);

// The code compiles, but the tests cannot call it.
Refusal interfaceRefusal(const std::string& output);

// What the linker says is not defined, with parameters and all.
std::vector<std::string> missingNames(const std::string& output);
Refusal linkRefusal(const std::string& output);

}  // namespace nqlab
