#include "core/slips/logic_edits.hpp"

#include <algorithm>

#include "core/model/puzzle.hpp"

namespace nqlab {
namespace {

constexpr std::size_t maxTokensToEdit = 3'000;

// The suspect line is nearest. Then come its function and the student's own helpers.
int distanceFrom(const Place& suspect, const Place& place) {
    if (place.file == suspect.file && place.line == suspect.line) return 0;
    const bool isHelper = !labNames().stubs.contains(place.function);
    return place.function == suspect.function || isHelper ? 1 : 4;
}

}  // namespace

std::vector<Edit> logicEdits(const Submission& submission, const Place& suspect) {
    std::vector<Edit> edits;
    for (const ParsedFile& code : parseFiles(submission)) {
        if (code.tokens.size() > maxTokensToEdit) continue;
        const std::vector<Variable> variables = variablesIn(code);
        for (const ParsedFunction& function : code.functions) {
            if (code.at(function.name) == "main") continue;
            addExpressionEdits(code, function, variables, edits);
            addStatementEdits(code, function, variables, edits);
        }
    }
    const auto cost = [&suspect](const Edit& edit) {
        return 2 * edit.rank() + distanceFrom(suspect, edit.place);
    };
    std::stable_sort(edits.begin(), edits.end(),
                     [&cost](const Edit& a, const Edit& b) { return cost(a) < cost(b); });
    return edits;
}

}  // namespace nqlab
