// Findings as JSON. Only a source file may include this, since nlohmann/json is slow to compile.
#pragma once

#include "engine/json/data_file.hpp"
#include "engine/model/finding_view.hpp"

namespace nqlab {

// These write and read the format in docs/report-format.md.
Json boardJson(const Picture& picture);
Json findingJson(const Finding& finding);
Finding findingFrom(const Json& json);

// For the replay and the site to draw. tutor/player/finding.d.ts has its type.
Json viewJson(const FindingView& view);

// The text as JSON, or null if it is empty.
Json textOrNull(const std::string& text);
// The string at a key; "" if that is null or left out.
std::string textAt(const Json& json, const char* key);

}  // namespace nqlab
