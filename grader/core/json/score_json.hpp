// The score report as JSON, schema nqlab/score/1.
#pragma once

#include <string>
#include <string_view>

#include "core/report/report.hpp"

namespace nqlab {

std::string toJson(const Report& report);

// Throws GraderError on any other text.
Report reportFromJson(std::string_view text);

// The suites' results on their way between two of nqlab's own processes.
std::string resultsToJson(const std::vector<ExerciseResult>& results);
std::vector<ExerciseResult> resultsFromJson(std::string_view text);

}  // namespace nqlab
