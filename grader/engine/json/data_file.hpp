// Reads a JSON file that people edit, such as lab.json. Every error names the file and the key.
// Include this from as few files as possible, since nlohmann/json is slow to compile.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace nqlab {

using Json = nlohmann::ordered_json;

class DataFile {
public:
    // The file's "schema" key is optional, but must equal `schema` if it is there. A key that is
    // not in `knownKeys` is an error, since it is probably misspelt.
    DataFile(std::string name, const std::string& json, const std::string& schema,
             const std::vector<std::string>& knownKeys);

    // Throws a GraderError about this key.
    [[noreturn]] void complain(const std::string& key, const std::string& problem) const;

    [[nodiscard]] bool has(const std::string& key) const { return content.contains(key); }
    [[nodiscard]] const Json& at(const std::string& key) const;
    [[nodiscard]] std::string text(const std::string& key) const;
    [[nodiscard]] const Json& object(const std::string& key) const;

    // False if the key is left out.
    [[nodiscard]] bool flag(const std::string& key) const;
    // A list of strings; empty if the key is left out.
    [[nodiscard]] std::vector<std::string> texts(const std::string& key) const;
    // Checks that `value` is a whole number from 0 to `highest`. `key` is used only in the error.
    [[nodiscard]] std::uint64_t wholeNumber(const Json& value, const std::string& key,
                                            std::uint64_t highest) const;

private:
    std::string name;
    Json content;
};

bool isListOfTexts(const Json& json);

// Formats JSON for output: indented, with a final newline, and safe to print in a workflow's log.
std::string jsonText(const Json& json);

}  // namespace nqlab
