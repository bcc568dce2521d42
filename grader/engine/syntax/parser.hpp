// The parts of the parser. Only this folder uses them.
#pragma once

#include "engine/syntax/parsed_file.hpp"

namespace nqlab {

// The function whose name is at `head`, or the lambda whose [ is, still without its body.
std::optional<ParsedFunction> signatureAt(Cursor first, Cursor head);
std::optional<ParsedFunction> lambdaAt(Cursor head);

// Adds the variables that are declared from `first` up to `end`. `common` has their site and the
// end of their scope. In the condition of an if or a while, only a variable with a value can be
// declared. Returns false for an expression.
bool readDeclaration(Cursor first, Cursor end, Variable common, std::vector<Variable>& variables,
                     bool needsValue = false);

// Adds those of a function whose body ends at `scopeEnd`.
void readParameters(const ParsedFunction& function, Cursor scopeEnd,
                    std::vector<Variable>& variables);

}  // namespace nqlab
