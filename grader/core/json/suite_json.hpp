// A run of the suites on its way between two of nqlab's own processes.
#pragma once

#include "core/report/host.hpp"

namespace nqlab {

std::string toJson(const SuiteRequest& request);
SuiteRequest requestFromJson(std::string_view text);

std::string toJson(const SuiteResults& results);
SuiteResults resultsFromJson(std::string_view text);

}  // namespace nqlab
