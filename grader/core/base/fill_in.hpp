#pragma once

#include <map>
#include <string>
#include <string_view>

namespace nqlab {

// Replaces each {{name}} in a template, in one pass: a value is never searched for more of them.
// Values go in as they are, so they must be escaped already.
std::string fillIn(std::string_view page, const std::map<std::string, std::string>& values);

}  // namespace nqlab
