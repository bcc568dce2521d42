// The small edits that mend the slips of beginners, in code that compiles.
#pragma once

#include "core/slips/variables.hpp"

namespace nqlab {

// Within an expression: an operator, a constant, a name, a bracket.
void addExpressionEdits(const ParsedFile& code, const ParsedFunction& function,
                        const std::vector<Variable>& variables, std::vector<Edit>& edits);

// To statements: one dropped, moved or misused.
void addStatementEdits(const ParsedFile& code, const Statement& statement,
                       const std::vector<Variable>& variables, std::vector<Edit>& edits);

}  // namespace nqlab
