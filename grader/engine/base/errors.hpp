// The exit statuses, and the two kinds of exception: UsageError for a fault in what nqlab was
// given, and GraderError for a fault of ours. Any other std::exception, such as one from a library,
// counts as ours. Ctrl-C is no fault: see interrupt.hpp.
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

// What nqlab was given cannot be used: an option, a table, an archive or a clone. Exit status 2, if
// nothing catches it. For a student's work it is a Refusal (engine/score/refusal.hpp), which adds
// the details that their report needs.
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
