// The JSON that nqlab exchanges with its process for the suites: the tests to run, and their
// results.
#pragma once

#include "engine/score/host.hpp"

namespace nqlab {

std::string toJson(const SuiteRequest& request);
SuiteRequest requestFromJson(std::string_view text);

std::string toJson(const SuiteResults& results);
SuiteResults resultsFromJson(std::string_view text);

}  // namespace nqlab
