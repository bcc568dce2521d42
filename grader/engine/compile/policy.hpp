// When to compile a submission again, and which failure to show the student. Every host follows it.
#pragma once

#include "engine/score/host.hpp"

namespace nqlab {

// A member counts only if the submission's header declares it.
AddedFunctions addedFunctions(const Lab& lab, const Submission& submission);

// Builds a student's submission, which must have its header.
// Throws a Refusal if the code does not build.
std::unique_ptr<Build> buildSubmission(const Host& host, const Submission& submission,
                                       AddedFunctions added);

// Whether to compile the checkedCopy(), whose errors have other words and columns than the code's.
enum class MemoryChecks : std::uint8_t {
    ifItCompiles,  // the code itself is compiled first, for its errors
    always,
    never,
};

// Builds a copy that the search for a slip has edited. A failure is returned, not explained.
CompileResult buildEditedCopy(const Host& host, const Submission& copy, const AddedFunctions& added,
                              MemoryChecks checks);

}  // namespace nqlab
