#include "engine/edits/logic_edits.hpp"

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

// The suspect line, the headers of the loops around it, and the declarations that its values come
// from.
std::set<int> linesBehind(const ParsedFile& code, int suspect) {
    std::set<int> lines = {suspect};
    for (std::size_t i = code.tokens.size(); i-- > 0;) {
        if (!lines.contains(code.lineOf(i))) continue;
        if (const Variable* variable = code.variableAt(i))
            lines.insert(code.lineOf(variable->declared));
        for (const Statement* outer : code.around(i)) {
            if (outer->kind == Statement::Kind::loop) lines.insert(code.lineOf(outer->open));
        }
    }
    return lines;
}

// The distance is 0 for the finding's line and any that has one of its keywords, and 1 for those
// behind.
std::map<int, int> supportedLines(const ParsedFile& code, const Finding& finding) {
    std::map<int, int> distances;
    for (const int line : linesBehind(code, finding.place.line)) distances[line] = 1;
    for (const int line : code.linesThatSay(finding.keywords)) distances[line] = 0;
    distances[finding.place.line] = 0;
    return distances;
}

}  // namespace

std::string_view typeAt(const ParsedFile& code, std::size_t token) {
    const Variable* variable = code.variableAt(token);
    return variable != nullptr && variable->dimensions == 0 ? variable->type : "";
}

std::vector<std::size_t> tokensToEdit(const ParsedFile& code, const ParsedFunction& function) {
    std::vector<std::size_t> tokens = code.workingTokens(function.body);
    std::erase_if(tokens, [&](std::size_t token) { return code.functionAt(token) != &function; });
    return tokens;
}

std::vector<Edit> logicEdits(const Submission& submission, const Finding& finding,
                             const std::set<std::string>& functions) {
    const Place& suspect = finding.place;
    const StudentCode student(submission);
    std::vector<Edit> edits;
    for (const ParsedFile* code : student.files()) {
        for (const ParsedFunction& function : code->functions) {
            const ParsedFunction& outer = *code->outermostFunctionAt(function.head);
            const bool isWanted = functions.empty() ? outer.name != "main"
                                                    : functions.contains(outer.name) ||
                                                          (outer.owner != studentClass &&
                                                           functions.contains(outer.owner));
            if (!isWanted || function.isConstexpr ||
                code->workingTokens(function.body).size() > mostTokensToEdit)
                continue;
            addExpressionEdits(*code, function, edits);
            addCompoundEdits(*code, function, edits);
            addStatementEdits(*code, function, edits);
            addMissingCodeEdits(*code, function, edits);
        }
    }
    // After the supported lines come the suspect's function and the student's own helpers.
    const std::map<int, int> distances = supportedLines(student.fileOf(suspect), finding);
    const auto distanceOf = [&](const Place& place) {
        if (place.file == suspect.file && distances.contains(place.line))
            return distances.at(place.line);
        return place.function == suspect.function || !givenBodies.contains(place.function) ? 2 : 3;
    };
    // Of two twin lines the later is the copy, and so the likelier to be wrong.
    const auto cost = [&](const Edit& edit) {
        return std::tuple(edit.rank(), edit.fault, distanceOf(edit.place), -edit.place.line);
    };
    std::stable_sort(edits.begin(), edits.end(),
                     [&cost](const Edit& a, const Edit& b) { return cost(a) < cost(b); });
    return edits;
}

}  // namespace nqlab
