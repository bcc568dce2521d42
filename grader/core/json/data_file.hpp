// A JSON file that people edit, read so that each complaint names the file and the key.
// Few sources include it, and no header does, since nlohmann/json is slow to compile.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace nqlab {

using Json = nlohmann::ordered_json;

class DataFile {
public:
    // `schema` may be left out of the file, but must match if it is there. Any key outside
    // `knownKeys` is taken for a typing slip.
    DataFile(std::string name, const std::string& json, const std::string& schema,
             const std::vector<std::string>& knownKeys);

    [[noreturn]] void complain(const std::string& key, const std::string& problem) const;

    [[nodiscard]] bool has(const std::string& key) const { return content.contains(key); }
    [[nodiscard]] const Json& at(const std::string& key) const;
    [[nodiscard]] std::string text(const std::string& key) const;
    [[nodiscard]] const Json& object(const std::string& key) const;

    // Empty if the key is left out.
    [[nodiscard]] std::vector<std::string> texts(const std::string& key) const;
    // `key` is only for the complaint.
    [[nodiscard]] std::uint64_t wholeNumber(const Json& value, const std::string& key,
                                            std::uint64_t highest) const;

private:
    std::string name;
    Json content;
};

bool isListOfTexts(const Json& json);

// Indented, with a final newline, and harmless in a workflow's log.
std::string jsonText(const Json& json);

}  // namespace nqlab
