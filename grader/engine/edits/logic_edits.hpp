// The edits that undo beginners' slips in code that compiles.
#pragma once

#include "engine/edits/edit.hpp"
#include "engine/model/finding.hpp"

namespace nqlab {

// Every such edit of a submission, likeliest first. If `functions` names any, only those are
// edited. The finding's line orders only edits that are equally likely and earn the same credit,
// since that line can depend on comments and layout, and a mark must not.
std::vector<Edit> logicEdits(const Submission& submission, const Finding& finding,
                             const std::set<std::string>& functions = {});

// The type of the plain variable that a token names, or "".
std::string_view typeAt(const ParsedFile& code, std::size_t token);

// The tokens of a function's body that are worth editing: none in a lambda, which is a function of
// its own, and none that only print.
std::vector<std::size_t> tokensToEdit(const ParsedFile& code, const ParsedFunction& function);

// Adds the edits within a function's expressions: of an operator, a constant, a name or a bracket.
void addExpressionEdits(const ParsedFile& code, const ParsedFunction& function,
                        std::vector<Edit>& edits);

// Adds the edits that change several tokens at once: a whole comparison, or a slip that is
// repeated.
void addCompoundEdits(const ParsedFile& code, const ParsedFunction& function,
                      std::vector<Edit>& edits);

// Adds the edits that drop, move or rewrite one of a function's statements.
void addStatementEdits(const ParsedFile& code, const ParsedFunction& function,
                       std::vector<Edit>& edits);

// Adds the edits that write a statement which the function lacks.
void addMissingCodeEdits(const ParsedFile& code, const ParsedFunction& function,
                         std::vector<Edit>& edits);

}  // namespace nqlab
