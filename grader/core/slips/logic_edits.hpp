// The edits that undo beginners' slips in code that compiles.
#pragma once

#include "core/model/finding.hpp"
#include "core/slips/edit.hpp"
#include "core/slips/variables.hpp"

namespace nqlab {

// Every such edit of a submission, likeliest first. Those on or near the line that the finding
// points at count as likelier. If `functions` names any, only those are edited.
std::vector<Edit> logicEdits(const Submission& submission, const Finding& finding,
                             const std::set<std::string>& functions = {});

// Adds the edits within a function's expressions: of an operator, a constant, a name or a bracket.
void addExpressionEdits(const ParsedFile& code, const ParsedFunction& function,
                        const std::vector<Variable>& variables, std::vector<Edit>& edits);

// Adds the edits that change several tokens at once: a whole comparison, or a slip that is
// repeated.
void addCompoundEdits(const ParsedFile& code, const ParsedFunction& function,
                      const std::vector<Variable>& variables, std::vector<Edit>& edits);

// Adds the edits that drop, move or rewrite one of a function's statements.
void addStatementEdits(const ParsedFile& code, const ParsedFunction& function,
                       const std::vector<Variable>& variables, std::vector<Edit>& edits);

// Adds the edits that write a statement which the function lacks.
void addMissingCodeEdits(const ParsedFile& code, const ParsedFunction& function,
                         const std::vector<Variable>& variables, std::vector<Edit>& edits);

}  // namespace nqlab
