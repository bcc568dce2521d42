// The score report as JSON, schema nqlab/score/1.
#pragma once

#include <string>
#include <string_view>

#include "report/report.hpp"

namespace nqlab {

std::string toJson(const Report& report);

// Throws GraderError on any other text.
Report reportFromJson(std::string_view text);

// A JSON string, quotes included, that is also safe inside a page's <script> element.
std::string jsonString(std::string_view text);

}  // namespace nqlab
