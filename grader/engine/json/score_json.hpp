// The score report as JSON, schema nqlab/score/1. docs/report-format.md describes it.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/score/report.hpp"

namespace nqlab {

std::string toJson(const Report& report);

// The same, before it is turned into text. A batch then fills in the keys about the mark.
nlohmann::ordered_json reportJson(const Report& report);

}  // namespace nqlab
