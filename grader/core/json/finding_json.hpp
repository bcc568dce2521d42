// A finding as JSON, for the score report and the replay page.
#pragma once

#include "core/json/data_file.hpp"
#include "core/model/finding.hpp"

namespace nqlab {

Json boardJson(const Picture& picture);
Json findingJson(const Finding& finding);
Finding findingFrom(const Json& json);

Json textOrNull(const std::string& text);
// "" for null, or for a key that is left out.
std::string textAt(const Json& json, const char* key);

}  // namespace nqlab
