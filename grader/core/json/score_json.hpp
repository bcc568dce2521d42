// The score report as JSON, schema nqlab/score/1.
#pragma once

#include <string>
#include <string_view>

#include "core/report/report.hpp"

namespace nqlab {

// Only what a batch keeps for itself has the edit that mends a slip.
enum class Reader : std::uint8_t { anyone, instructor };

std::string toJson(const Report& report, Reader reader = Reader::anyone);

// Throws GraderError on any other text.
Report reportFromJson(std::string_view text);

}  // namespace nqlab
