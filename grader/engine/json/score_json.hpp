// The score report as JSON, schema nqlab/score/1. docs/report-format.md describes it.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/score/report.hpp"

namespace nqlab {

// Who will read the JSON. Only the instructor's has the edit that fixes a slip.
enum class Reader : std::uint8_t { anyone, instructor };

std::string toJson(const Report& report, Reader reader = Reader::anyone);

// The same, before it is turned into text. A batch then fills in the keys about the mark.
nlohmann::ordered_json reportJson(const Report& report, Reader reader = Reader::anyone);

// Reads what this very release wrote, as a batch's cache has it. Throws a GraderError on any other
// text.
Report reportFromJson(std::string_view text);

}  // namespace nqlab
