// When to compile a submission again, and which failure to show the student. Every host follows it.
#pragma once

#include "engine/score/host.hpp"

namespace nqlab {

// The functions that exercises add, as far as the submission's header declares them; and those
// that a test.cpp declares, each with :: before it.
std::vector<std::string> declaredCalls(const Lab& lab, const Submission& submission);

// Builds a student's submission, which must have its header. `calls` are its declaredCalls().
// Throws a Refusal if the code does not build.
std::unique_ptr<Build> buildSubmission(const Host& host, const Submission& submission,
                                       std::vector<std::string> calls);

// Whether to compile the checkedCopy(), whose errors have other words and columns than the code's.
enum class MemoryChecks : std::uint8_t {
    ifItCompiles,  // the code itself is compiled first, for its errors
    always,
    never,
};

// Builds a copy that the search for a slip has edited. A failure is returned, not explained.
CompileResult buildEditedCopy(const Host& host, const Submission& copy,
                              const std::vector<std::string>& calls, MemoryChecks checks);

}  // namespace nqlab
