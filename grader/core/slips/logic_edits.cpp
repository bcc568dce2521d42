#include "core/slips/logic_edits.hpp"

#include <algorithm>

#include "core/base/text.hpp"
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

// The distance is 0 for the finding's line and any that has one of its keywords, and 1 for those
// behind.
std::map<int, int> supportedLines(const ParsedFile& code, const std::vector<Variable>& variables,
                                  const Finding& finding) {
    std::map<int, int> distances;
    for (const int line : linesBehind(code, variables, finding.place.line)) distances[line] = 1;
    distances[finding.place.line] = 0;
    int number = 0;
    for (const std::string& line : splitLines(lowerCase(code.text))) {
        number++;
        if (containsAny(line, finding.keywords)) distances[number] = 0;
    }
    return distances;
}

}  // namespace

std::vector<Edit> logicEdits(const Submission& submission, const Finding& finding,
                             const std::set<std::string>& functions) {
    const Place& suspect = finding.place;
    std::vector<Edit> edits;
    std::map<int, int> distances;  // of the lines in the suspect's file that the trace supports
    for (const ParsedFile& code : parseFiles(submission)) {
        if (code.tokens.size() > maxTokensToEdit) continue;
        const std::vector<Variable> variables = variablesIn(code);
        if (code.name == suspect.file) distances = supportedLines(code, variables, finding);
        for (const ParsedFunction& function : code.functions) {
            const std::string name(code.at(function.name));
            if (functions.empty() ? name == "main" : !functions.contains(name)) continue;
            addExpressionEdits(code, function, variables, edits);
            addCompoundEdits(code, function, variables, edits);
            addStatementEdits(code, function, variables, edits);
            addMissingCodeEdits(code, function, variables, edits);
        }
    }
    // After the supported lines come the suspect's function and the student's own helpers.
    const auto distanceOf = [&](const Place& place) {
        if (place.file == suspect.file && distances.contains(place.line))
            return distances.at(place.line);
        return place.function == suspect.function || !labNames().stubs.contains(place.function) ? 2
                                                                                                : 6;
    };
    // Of two twin lines the later is the copy, and so the likelier to be wrong.
    const auto cost = [&](const Edit& edit) {
        return std::pair(3 * edit.rank() + distanceOf(edit.place), -edit.place.line);
    };
    std::stable_sort(edits.begin(), edits.end(),
                     [&cost](const Edit& a, const Edit& b) { return cost(a) < cost(b); });
    return edits;
}

}  // namespace nqlab
