#include "engine/edits/syntax_edits.hpp"

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {

std::pair<std::size_t, std::size_t> CompileError::line() const {
    std::size_t first = token;
    std::size_t last = token;
    while (first > 0 && code.lineOf(first - 1) == code.lineOf(token)) first--;
    while (last + 1 < code.tokens.size() && code.lineOf(last + 1) == code.lineOf(token)) last++;
    return {first, last};
}

bool CompileError::names(std::string_view word) const {
    return contains(message, "'" + std::string(word) + "'");
}

std::vector<Edit> syntaxEdits(const CompileError& error) {
    std::vector<Edit> edits;
    addBracketEdits(error, edits);
    // A bracket further down is another error, whose turn will come.
    const int line = error.code.lineOf(error.token);
    const auto isFurtherDown = [&](const Edit& edit) {
        return edit.place.file == error.code.name && edit.place.line > line + 1;
    };
    if (std::all_of(edits.begin(), edits.end(), isFurtherDown)) edits.clear();
    const bool hasUnpairedBrackets = !edits.empty();
    addMemberEdits(error, edits);
    addTypeEdits(error, edits);
    addSpellingEdits(error, edits);
    addTokenEdits(error, edits);
    // Until the brackets pair up, no other edit can be enough.
    for (Edit& edit : edits) {
        if (hasUnpairedBrackets && edit.effect() != EditEffect::pairsBrackets) edit.penalty += 4;
    }
    std::stable_sort(edits.begin(), edits.end(),
                     [](const Edit& a, const Edit& b) { return a.rank() < b.rank(); });
    return edits;
}

std::vector<Edit> omissions(const CompileError& error) {
    const ParsedFile& code = error.code;
    std::vector<Edit> edits;
    std::size_t first = error.token;
    while (first > 0 && !isOneOf(code.at(first - 1), {";", "{", "}"})) first--;
    for (std::size_t last = first, ends = 0; last < code.tokens.size() && ends < 2; last++) {
        if (isOneOf(code.at(last), {"{", "}"})) break;
        if (code.at(last) != ";" && code.at(last + 1) != "}") continue;
        edits.push_back(makeEdit(EditKind::omitStatement, code, first,
                                 {code.replacing(first, last, ";")},
                                 {std::to_string(code.lineOf(first))}));
        ends++;
    }
    // The function's brackets may not pair up, so it is taken to end at the last } before the next.
    const ParsedFunction* function = nullptr;
    std::size_t close = code.tokens.size() - 1;
    for (const ParsedFunction& each : code.functions) {
        if (each.first <= error.token && givenBodies.contains(each.name)) {
            function = &each;
            close = code.tokens.size() - 1;
        }
        if (function == nullptr || each.first <= function->body.last || each.first == each.head)
            continue;
        close = std::min(close, each.first - 1);
    }
    while (close > 0 && code.at(close) != "}") close--;
    if (function != nullptr && function->body.first < error.token && error.token <= close) {
        edits.push_back(makeEdit(EditKind::restoreFunction, code, error.token,
                                 {code.replacing(function->body.first, close,
                                                 "{ " + givenBodies.at(function->name) + " }")},
                                 {function->name}));
    }
    return edits;
}

}  // namespace nqlab
