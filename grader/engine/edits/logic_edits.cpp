// Gathers the edits for code that compiles, and puts them in order.
#include "engine/edits/rules.hpp"

namespace nqlab {
namespace {

// The suspect line, the headers of the loops around it, and the declarations that its values come
// from.
std::set<int> linesBehind(const ParsedFile& code, int suspect) {
    std::set<int> lines = {suspect};
    for (Cursor at = code.all().last; at.exists(); --at) {
        if (!lines.contains(at.line())) continue;
        if (const Variable* variable = at.variable()) lines.insert(variable->declared.line());
        for (const Statement* outer : at.statements()) {
            if (outer->kind == Statement::Kind::loop) lines.insert(outer->open.line());
        }
    }
    return lines;
}

void addEditsOf(const ParsedFunction& function, Edits& edits) {
    std::vector<Cursor> tokens = function.body.workingTokens();
    if (function.isConstexpr || tokens.size() > mostTokensToEdit) return;
    // A lambda is edited as a function of its own.
    std::erase_if(tokens, [&](Cursor at) { return at.function() != &function; });
    const LogicEditor editor{function, tokens, edits};
    addExpressionEdits(editor);
    addCompoundEdits(editor);
    addStatementEdits(editor);
    addMissingCodeEdits(editor);
}

}  // namespace

std::string_view typeAt(Cursor at) {
    const Variable* variable = at.variable();
    return variable != nullptr && variable->dimensions == 0 ? variable->type : "";
}

Edits logicEdits(const Submission& submission, const Finding& finding,
                 const std::set<std::string>& functions) {
    const StudentCode student(submission);
    Edits edits;
    for (const ParsedFile* code : student.files()) {
        for (const ParsedFunction& function : code->functions) {
            const ParsedFunction& outer = *function.head.outermostFunction();
            const bool isNamed = functions.contains(outer.name) ||
                                 (outer.owner != studentClass && functions.contains(outer.owner));
            if (functions.empty() ? outer.name != "main" : isNamed) addEditsOf(function, edits);
        }
    }

    const Place& suspect = finding.place;
    const std::set<int> named = student.fileOf(suspect).linesThatSay(finding.keywords);
    const std::set<int> behind = linesBehind(student.fileOf(suspect), suspect.line);
    // Nearest are the finding's line and any that has one of its keywords. Then come the lines
    // behind it, then its function and the student's own helpers, and then the rest.
    const auto distanceOf = [&](const Place& place) {
        if (place.file == suspect.file) {
            if (place.line == suspect.line || named.contains(place.line)) return 0;
            if (behind.contains(place.line)) return 1;
        }
        return place.function == suspect.function || !givenBodies.contains(place.function) ? 2 : 3;
    };
    // Of two lines that are alike, the later was copied from the earlier, and is likelier wrong.
    sortBy(edits, [&](const Edit& edit) {
        return std::tuple(edit.likelihood, edit.fault, distanceOf(edit.place), -edit.place.line);
    });
    return edits;
}

}  // namespace nqlab
