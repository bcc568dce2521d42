// The score report as JSON, schema nqlab/score/1. docs/report-format.md describes it.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/json/private_json.hpp"

namespace nqlab {

// Who will read the JSON. The instructor's is that of toStoredJson(), for a batch's cache.
enum class Reader : std::uint8_t { anyone, instructor };

std::string toJson(const Report& report, Reader reader = Reader::anyone);

// Anyone's, before it is turned into text. A batch then fills in the keys about the mark.
nlohmann::ordered_json reportJson(const Report& report);

}  // namespace nqlab
