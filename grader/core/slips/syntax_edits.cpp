#include "core/slips/syntax_edits.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"

namespace nqlab {

std::pair<std::size_t, std::size_t> CompileError::line() const {
    std::size_t first = token;
    std::size_t last = token;
    while (first > 0 && code.tokens[first - 1].line == code.tokens[token].line) first--;
    while (last + 1 < code.tokens.size() && code.tokens[last + 1].line == code.tokens[token].line)
        last++;
    return {first, last};
}

bool CompileError::names(std::string_view word) const {
    return contains(message, "'" + std::string(word) + "'");
}

std::vector<Edit> syntaxEdits(const CompileError& error) {
    std::vector<Edit> edits;
    addBracketEdits(error, edits);
    // A bracket further down is another error, whose turn will come.
    const int line = error.code.tokens[error.token].line;
    const auto isFurtherDown = [&](const Edit& edit) {
        return edit.place.file == error.code.name && edit.place.line > line + 1;
    };
    if (std::all_of(edits.begin(), edits.end(), isFurtherDown)) edits.clear();
    const bool hasUnpairedBrackets = !edits.empty();
    addMemberEdits(error, edits);
    addTypeEdits(error, edits);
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
                                 {std::to_string(code.tokens[first].line)}));
        ends++;
    }
    // The function's braces may not pair up, so it is taken to end at a } in the first column.
    const auto closesFunction = [&](const Token& token) {
        return token.text == "}" && (token.begin == 0 || code.text[token.begin - 1] == '\n');
    };
    std::size_t name = error.token;
    while (name > 0 && !closesFunction(code.tokens[name - 1])) name--;
    while (name < error.token && code.at(name + 1) != "(") name++;
    std::size_t open = name;
    while (open < error.token && code.at(open) != "{") open++;
    std::size_t close = error.token;
    while (close + 1 < code.tokens.size() && !closesFunction(code.tokens[close])) close++;
    if (const auto stub = labNames().stubs.find(std::string(code.at(name)));
        stub != labNames().stubs.end() && open < error.token) {
        edits.push_back(makeEdit(EditKind::restoreFunction, code, error.token,
                                 {code.replacing(open, close, "{ " + stub->second + " }")},
                                 {stub->first}));
    }
    return edits;
}

}  // namespace nqlab
