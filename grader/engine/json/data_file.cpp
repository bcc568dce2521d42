#include "engine/json/data_file.hpp"

#include <set>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"

namespace nqlab {

DataFile::DataFile(std::string fileName, const std::string& json, const std::string& schema,
                   const std::vector<std::string>& knownKeys)
    : name(std::move(fileName)) {
    std::vector<std::set<std::string>> keysSoFar;
    const auto refuseRepeats = [&](int /*depth*/, Json::parse_event_t event, const Json& parsed) {
        if (event == Json::parse_event_t::object_start) keysSoFar.emplace_back();
        if (event == Json::parse_event_t::object_end) keysSoFar.pop_back();
        if (event == Json::parse_event_t::key) {
            const auto key = parsed.get<std::string>();
            if (!keysSoFar.back().insert(key).second) complain(key, "appears twice");
        }
        return true;
    };
    try {
        content = Json::parse(json, refuseRepeats);
    } catch (const Json::exception& error) {
        const std::string detail = error.what();
        throw GraderError(name + " is not valid JSON:" + detail.substr(detail.find(']') + 1));
    }
    if (!content.is_object()) throw GraderError(name + " must hold one { ... } object");
    if (has("schema") && text("schema") != schema) {
        complain("schema", "must be \"" + schema + "\" for this version of nqlab");
    }
    for (const auto& entry : content.items()) {
        if (entry.key() != "schema" &&
            std::find(knownKeys.begin(), knownKeys.end(), entry.key()) == knownKeys.end()) {
            complain(entry.key(),
                     "is not a known key; those are " + joinWithAnd(knownKeys, knownKeys.size()));
        }
    }
}

void DataFile::complain(const std::string& key, const std::string& problem) const {
    throw GraderError(name + ": \"" + key + "\" " + problem);
}

const Json& DataFile::at(const std::string& key) const {
    if (!has(key)) complain(key, "is missing");
    return content.at(key);
}

std::string DataFile::text(const std::string& key) const {
    const Json& value = at(key);
    if (!value.is_string() || value.get<std::string>().empty()) {
        complain(key, "must be some text in quotes, not " + value.dump());
    }
    return value.get<std::string>();
}

const Json& DataFile::object(const std::string& key) const {
    if (!at(key).is_object()) complain(key, "must be a { ... } object");
    return at(key);
}

bool DataFile::flag(const std::string& key) const {
    if (!has(key)) return false;
    if (!at(key).is_boolean()) complain(key, "must be true or false");
    return at(key).get<bool>();
}

std::vector<std::string> DataFile::texts(const std::string& key) const {
    if (!has(key)) return {};
    if (!isListOfTexts(at(key))) complain(key, "must be a [ ... ] list of texts in quotes");
    return at(key).get<std::vector<std::string>>();
}

std::uint64_t DataFile::wholeNumber(const Json& value, const std::string& key,
                                    std::uint64_t highest) const {
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() > highest) {
        complain(key, "must be a whole number from 0 to " + std::to_string(highest) + ", not " +
                          value.dump());
    }
    return value.get<std::uint64_t>();
}

bool isListOfTexts(const Json& json) {
    return json.is_array() && std::all_of(json.begin(), json.end(), std::mem_fn(&Json::is_string));
}

std::string jsonText(const Json& json) {
    const std::string text = json.dump(2, ' ', false, Json::error_handler_t::replace);
    return replaceAll(text, "##[", "#\\u0023[") + "\n";
}

}  // namespace nqlab
