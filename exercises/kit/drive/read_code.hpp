// For the small programs that generate code while the lab is built.
#pragma once

#include <fstream>
#include <iterator>

#include "engine/base/text.hpp"
#include "engine/syntax/parsed_file.hpp"

// Drops a byte order mark, as a compiler does. `name` is what messages call the file.
inline nqlab::ParsedFile readCode(const std::string& path, const std::string& name = "") {
    std::ifstream file(path);
    const std::string text(std::istreambuf_iterator<char>(file), {});
    return {name, nqlab::replaceAll(text, "\xEF\xBB\xBF", "")};
}
