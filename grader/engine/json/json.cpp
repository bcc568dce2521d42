#include "engine/json/json.hpp"

#include "engine/base/text.hpp"

namespace nqlab {

std::string jsonText(const Json& json) {
    return replaceAll(json.dump(2, ' ', false, Json::error_handler_t::replace), "##[",
                      "#\\u0023[") +
           "\n";
}

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(printable(text));
}

std::string textAt(const Json& json, const char* key) {
    return json.value(key, Json()).is_null() ? "" : json.value(key, "");
}

}  // namespace nqlab
