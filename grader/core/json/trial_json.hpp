// A run of the suites on its way between two of nqlab's own processes.
#pragma once

#include "core/report/graded.hpp"

namespace nqlab {

std::string toJson(const Trial& trial);
Trial trialFromJson(std::string_view text);

std::string toJson(const TrialResults& results);
TrialResults resultsFromJson(std::string_view text);

}  // namespace nqlab
