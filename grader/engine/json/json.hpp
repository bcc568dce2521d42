// The JSON type, and what its readers and writers share.
// Include this from as few files as possible, since nlohmann/json is slow to compile.
#pragma once

#include <nlohmann/json.hpp>

namespace nqlab {

using Json = nlohmann::ordered_json;

// Formats JSON for output: indented, with a final newline, and safe to print in a workflow's log.
std::string jsonText(const Json& json);

// The text as JSON, or null if it is empty.
Json textOrNull(const std::string& text);
// The string at a key; "" if that is null or left out.
std::string textAt(const Json& json, const char* key);

}  // namespace nqlab
