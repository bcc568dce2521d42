// A value in a JSON file that people edit, such as lab.json. One of the wrong type is a GraderError
// that names the file and the key.
#pragma once

#include <fmt/format.h>

#include "engine/base/algorithms.hpp"
#include "engine/base/errors.hpp"
#include "engine/json/json.hpp"

namespace nqlab {

struct Setting {
    std::string file;
    Json value;
    std::string name;     // its own key: "days"
    std::string path;     // with the keys that lead to it: "late.days"
    bool isGiven = true;  // false if the file leaves it out

    Setting operator[](const std::string& key) const {
        return {file, value.value(key, Json()), key, path.empty() ? key : path + "." + key,
                value.contains(key)};
    }

    void require(bool isMet, const std::string& problem) const {
        if (!isMet) {
            throw GraderError(
                fmt::format(R"({}: "{}" {})", file, path, isGiven ? problem : "is missing"));
        }
    }

    std::uint64_t wideNumber(std::uint64_t highest) const {
        require(value.is_number_unsigned() && value.get<std::uint64_t>() <= highest,
                fmt::format("must be a whole number from 0 to {}, not {}", highest, value.dump()));
        return value;
    }

    int number(std::uint64_t highest = 10'000) const {
        return static_cast<int>(wideNumber(highest));
    }

    bool isListOfTexts() const {
        return value.is_array() && allOf(value, std::mem_fn(&Json::is_string));
    }

    // The rest are false or empty for a setting that is left out.

    bool flag() const {
        require(!isGiven || value.is_boolean(), "must be true or false");
        return value == true;
    }

    std::string text() const {
        if (!isGiven) return "";
        require(value.is_string() && !value.get<std::string>().empty(),
                "must be some text in quotes, not " + value.dump());
        return value;
    }

    std::vector<std::string> texts() const {
        if (!isGiven) return {};
        require(isListOfTexts(), "must be a [ ... ] list of texts in quotes");
        return value;
    }

    std::vector<Setting> members() const {
        require(!isGiven || value.is_object(), "must be a { ... } object");
        std::vector<Setting> all;
        for (const auto& member : value.items()) all.push_back((*this)[member.key()]);
        return all;
    }
};

}  // namespace nqlab
