// The exit statuses, and the exceptions that lead to them. A problem with a student's work is not
// an error: it is a Refusal (engine/score/report.hpp), and becomes part of the report.
#pragma once

#include <cerrno>
#include <cstring>
#include <stdexcept>
#include <string>

namespace nqlab {

namespace exit_status {
constexpr int done = 0;
constexpr int notFinished = 1;
constexpr int usageError = 2;
constexpr int graderError = 3;
}  // namespace exit_status

// The command was called wrongly: exit status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The grader, the lab or the machine failed: exit status 3, and never a student's zero.
struct GraderError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

[[noreturn]] inline void throwSystemError(const std::string& operation) {
    throw GraderError("cannot " + operation + ": " + std::strerror(errno));
}

}  // namespace nqlab
