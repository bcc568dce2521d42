// Why a submission has not been graded.
#pragma once

#include "engine/base/errors.hpp"
#include "engine/model/finding.hpp"

namespace nqlab {

enum class Status : std::uint8_t { graded, compileError, noSubmission, rejected, graderError };

// As the JSON has it: "compile-error".
std::string statusId(Status status);

// Thrown when a submission cannot be graded as it is: it is missing, ambiguous, too large or does
// not compile. It becomes the report's status.
struct Refusal : UsageError {
    Refusal(Status status, const std::string& happened, std::string quoted = "", Place place = {})
        : UsageError(happened),
          status(status),
          happened(happened),
          quoted(std::move(quoted)),
          place(std::move(place)) {}

    Status status;
    std::string happened;  // why, for the student
    std::string quoted;    // the compiler's output
    Place place;
};

}  // namespace nqlab
