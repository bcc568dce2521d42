// Finds the functions and lambdas whose calls a step log can follow.
#pragma once

#include "core/slips/parsed_file.hpp"

namespace nqlab {

// The positions are indexes into the file's tokens.
struct Callable {
    std::string name;
    std::size_t head = 0;        // its name, or a lambda's [
    std::size_t parameters = 0;  // the ( before them, if there is one
    std::size_t body = 0;        // the {
    std::size_t typeEnd = 0;     // the last token of its return type
};

// Without constructors, operators and constexpr functions.
std::vector<Callable> functionsIn(const ParsedFile& code);

// The lambda that starts at this token, if one does.
std::optional<Callable> lambdaAt(const ParsedFile& code, std::size_t at);

}  // namespace nqlab
