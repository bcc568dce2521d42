// Reads the lines that start with #: what a file includes, and which of its parts are switched off.
#pragma once

#include <map>

#include "engine/syntax/tokens.hpp"

namespace nqlab {

// The tokens after a directive's #. Their offsets are within the whole file.
std::vector<Token> wordsOf(const Token& directive);

struct Include {
    std::string_view target;    // with its quotes or angle brackets
    std::size_t begin = 0;      // the offset of the target
    std::size_t directive = 0;  // the offset of the #

    bool isSystem() const { return target.starts_with("<"); }
    std::string_view path() const { return target.substr(1, target.size() - 2); }
};

// Every #include, whether or not it is switched off.
std::vector<Include> includesIn(std::string_view source);

// The macros that are defined, and the value that each has in an #if.
using Macros = std::map<std::string, int, std::less<>>;

// The tokens that the compiler reads: no directive, and nothing that an #if or #ifdef switches off.
// Macros are not expanded. `macros` gets those that the file defines.
std::vector<Token> activeTokens(std::string_view source, Macros& macros);

}  // namespace nqlab
