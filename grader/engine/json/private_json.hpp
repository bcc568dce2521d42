// JSON that only this very build of nqlab reads: what it exchanges with its process for the suites,
// and the reports in a batch's cache. Its keys are the members' names, so it may change freely.
#pragma once

#include "engine/score/host.hpp"

namespace nqlab {

std::string toJson(const SuiteRequest& request);
SuiteRequest requestFromJson(std::string_view text);

std::string toJson(const SuiteResults& results);
SuiteResults resultsFromJson(std::string_view text);

// It has the edits that mend a slip, so no student may see it. Report::slipCost is left out.
std::string toStoredJson(const Report& report);
// Throws a GraderError on any text but that.
Report reportFromJson(std::string_view text);

}  // namespace nqlab
