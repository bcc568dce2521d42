#include "core/slips/logic_edits.hpp"

#include <algorithm>

#include "core/model/puzzle.hpp"

namespace nqlab {
namespace {

constexpr std::size_t maxTokensToEdit = 3'000;

// The suspect line, the headers of the loops around it, and the declarations that its values come
// from.
std::set<int> linesBehind(const ParsedFile& code, const std::vector<Variable>& variables,
                          int suspect) {
    std::set<int> lines = {suspect};
    for (std::size_t i = code.tokens.size(); i-- > 0;) {
        if (!lines.contains(code.tokens[i].line)) continue;
        for (const Variable& variable : visibleAt(variables, i)) {
            if (variable.name == code.at(i) && code.at(i - 1) != ".")
                lines.insert(code.tokens[variable.declared].line);
        }
        for (const Statement* outer : code.around(i)) {
            if (outer->kind == Statement::Kind::loop) lines.insert(code.tokens[outer->open].line);
        }
    }
    return lines;
}

}  // namespace

std::vector<Edit> logicEdits(const Submission& submission, const Place& suspect,
                             const std::set<std::string>& functions) {
    std::vector<Edit> edits;
    std::set<int> behind;
    for (const ParsedFile& code : parseFiles(submission)) {
        if (code.tokens.size() > maxTokensToEdit) continue;
        const std::vector<Variable> variables = variablesIn(code);
        if (code.name == suspect.file) behind = linesBehind(code, variables, suspect.line);
        for (const ParsedFunction& function : code.functions) {
            const std::string name(code.at(function.name));
            if (functions.empty() ? name == "main" : !functions.contains(name)) continue;
            addExpressionEdits(code, function, variables, edits);
            addStatementEdits(code, function, variables, edits);
            addMissingCodeEdits(code, function, variables, edits);
        }
    }
    // Nearest is the suspect line, then those behind it, then its function and the student's
    // helpers.
    const auto distanceOf = [&](const Place& place) {
        if (place.file == suspect.file && behind.contains(place.line))
            return place.line == suspect.line ? 0 : 1;
        return place.function == suspect.function || !labNames().stubs.contains(place.function) ? 2
                                                                                                : 6;
    };
    const auto cost = [&](const Edit& edit) { return 3 * edit.rank() + distanceOf(edit.place); };
    std::stable_sort(edits.begin(), edits.end(),
                     [&cost](const Edit& a, const Edit& b) { return cost(a) < cost(b); });
    return edits;
}

}  // namespace nqlab
