// Reads what the compiler and the linker print, in g++'s and clang's words, and turns it into a
// message for the student. `output` is always the whole of what the tool printed.
#pragma once

#include "engine/model/submission.hpp"
#include "engine/score/report.hpp"

namespace nqlab {

// The line of the output that states the first error, or "".
std::string firstError(const std::string& output);

// Where the first error is in the student's files. For an error inside a library header, that is
// the student's line that led there.
Place firstErrorLine(const std::string& output);

// Every line of the student's files that the output names.
std::vector<Place> linesNamedIn(const std::string& output);

// Is the first error a clash between one of the student's names and one from a standard header?
bool blamesPrelude(const std::string& output);

// Is this a standard header, such as "format", that some supported compilers do not have yet?
bool isNewStandardHeader(const std::string& name);

bool reportsFullDisk(const std::string& output);

// Is the first error at a line of the student's, and not a failure of the compiler itself?
bool blamesStudentLine(const std::string& output);

struct Warning {
    Place place;
    std::string text;  // in plain words, with its place
    bool mayBeHarmless = false;
};

// The first warnings that nearly always mean a bug.
std::vector<Warning> tellingWarnings(const std::string& output);

// The functions that the linker says are not defined, with their parameter lists.
std::vector<std::string> missingNames(const std::string& output);

// For code that does not compile.
Refusal compileRefusal(const std::string& output, const Submission& submission);

// For code that compiles, but whose class the tests cannot call.
Refusal interfaceRefusal(const std::string& output);

// For code that does not link.
Refusal linkRefusal(const std::string& output);

}  // namespace nqlab
