// Finds the variables that a file declares, with their types and scopes.
#pragma once

#include "core/slips/parsed_file.hpp"

namespace nqlab {

struct Variable {
    std::string_view name;
    std::string_view type;     // "int" for any whole number
    std::size_t declared = 0;  // the index of its name's token
    std::size_t scopeEnd = 0;  // the index of the token at which its scope ends
};

// All parameters, local variables and global variables.
std::vector<Variable> variablesIn(const ParsedFile& code);

// The variables in scope at a token, innermost first. A variable that another hides is left out.
std::vector<Variable> visibleAt(const std::vector<Variable>& all, std::size_t token);

// The type of the variable that a token names, or "" if it names none.
std::string_view typeAt(const ParsedFile& code, const std::vector<Variable>& all,
                        std::size_t token);

}  // namespace nqlab
