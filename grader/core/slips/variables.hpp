// The variables that a function can use, and roughly what they hold.
#pragma once

#include "core/slips/parsed_file.hpp"

namespace nqlab {

struct Variable {
    std::string_view name;
    std::string_view type;  // "int" for any whole number
    std::size_t declared = 0;
    std::size_t scopeEnd = 0;
};

// Parameters, locals, and the file's own.
std::vector<Variable> variablesIn(const ParsedFile& code);

// Innermost first, without those that another hides.
std::vector<Variable> visibleAt(const std::vector<Variable>& all, std::size_t token);

}  // namespace nqlab
