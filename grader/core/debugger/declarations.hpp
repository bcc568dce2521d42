// Finds the names that a declaration introduces, by its tokens alone.
#pragma once

#include "core/slips/parsed_file.hpp"

namespace nqlab {

enum class DeclarationSite : std::uint8_t {
    statement,   // int a = 1, b;
    parameters,  // int a, int b
    condition,   // of an if or a while, where a declaration has to have an = or a {
};

// The indexes of the names that the tokens from `first` up to `end` declare as variables. There are
// none if those tokens are an expression.
std::vector<std::size_t> declaredNames(const ParsedFile& code, std::size_t first, std::size_t end,
                                       DeclarationSite site);

// Is that name, of such a statement, given no value? A static variable starts at zero.
bool lacksValue(const ParsedFile& code, std::size_t first, std::size_t name, std::size_t end);

// The names of the file's global variables, apart from constants and those in a namespace.
std::vector<std::size_t> globalNames(const ParsedFile& code);

// The first token from `at` that is one of these and outside all brackets, or else `end`.
std::size_t findOutsideBrackets(const ParsedFile& code, std::size_t at, std::size_t end,
                                std::initializer_list<std::string_view> wanted);

}  // namespace nqlab
