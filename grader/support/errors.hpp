// Whose fault it is decides the type. A student's is a Refusal (report/report.hpp).
#pragma once

#include <cerrno>
#include <cstring>
#include <stdexcept>
#include <string>

namespace nqlab {

// The command was called wrongly: exit status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The grader, the lab or the machine failed: exit status 3, and never a student's zero.
struct GraderError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Ctrl-C or a kill. Not a std::exception, so that only main catches it.
struct Interrupted {};

[[noreturn]] inline void throwSystemError(const std::string& operation) {
    throw GraderError("cannot " + operation + ": " + std::strerror(errno));
}

}  // namespace nqlab
