// Findings as JSON. Only a source file may include this, since nlohmann/json is slow to compile.
#pragma once

#include "engine/json/json.hpp"
#include "engine/model/finding_view.hpp"

namespace nqlab {

// These write the format in docs/report-format.md. A board of size 0 is null.
// NOLINTBEGIN(readability-identifier-naming): nlohmann/json looks for these names
void to_json(Json& json, const Square& square);
void to_json(Json& json, const Picture& picture);
void to_json(Json& json, const Finding& finding);

template <class Value>
void to_json(Json& json, const std::optional<Value>& value) {
    if (value) json = *value;
}
// NOLINTEND(readability-identifier-naming)

// For the replay and the site to draw. tutor/player/run.d.ts has its type.
Json viewJson(const FindingView& view);

}  // namespace nqlab
