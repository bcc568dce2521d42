#pragma once

#include <map>
#include <string>
#include <string_view>

namespace nqlab {

// Replaces each {{name}} in a template with its value. The values are not escaped, and a {{name}}
// inside a value is left alone.
std::string fillIn(std::string_view page, const std::map<std::string, std::string>& values);

}  // namespace nqlab
