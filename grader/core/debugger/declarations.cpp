#include "core/debugger/declarations.hpp"

#include "core/base/text.hpp"

namespace nqlab {
namespace {

// The > that closes the < at `at`, or `end`.
std::size_t closingAngle(const ParsedFile& code, std::size_t at, std::size_t end) {
    for (int depth = 0; at < end; at++) {
        if (code.at(at) == "<") depth++;
        if (code.at(at) == ">") depth--;
        if (code.at(at) == ">>") depth -= 2;
        if (depth <= 0) break;
    }
    return at;
}

// Given that a type comes before it, is this word the name of a variable?
bool isVariableName(const ParsedFile& code, std::size_t at, std::size_t end, DeclarationSite site) {
    if (isKeyword(code.at(at)) || code.at(at - 1) == "::") return false;
    if (isOneOf(code.at(at + 1), {"=", "{"})) return true;
    return site != DeclarationSite::condition &&
           (at + 1 == end || isOneOf(code.at(at + 1), {",", "(", "["}));
}

// The [ of `auto& [a, b]`.
bool opensBindings(const ParsedFile& code, std::size_t at) {
    const std::size_t type = isOneOf(code.at(at - 1), {"&", "&&"}) ? at - 2 : at - 1;
    return code.at(at) == "[" && code.at(type) == "auto";
}

}  // namespace

std::size_t findOutsideBrackets(const ParsedFile& code, std::size_t at, std::size_t end,
                                std::initializer_list<std::string_view> wanted) {
    for (; at < end && !isOneOf(code.at(at), wanted); at++) {
        if (isOneOf(code.at(at), {"(", "[", "{"})) at = closingBracket(code.tokens, at);
    }
    return std::min(at, end);
}

std::vector<std::size_t> declaredNames(const ParsedFile& code, std::size_t first, std::size_t end,
                                       DeclarationSite site) {
    std::vector<std::size_t> names;
    if (isOneOf(code.at(first), {"using", "typedef", "struct", "class", "enum", "union"}))
        return names;
    bool hasType = false;
    for (std::size_t at = first; at < end; at++) {
        const std::string_view token = code.at(at);
        if (opensBindings(code, at)) {
            for (; isOneOf(code.at(at), {"[", ","}); at += 2) names.push_back(at + 1);
            break;
        }
        if (code.isWord(at) && hasType && isVariableName(code, at, end, site)) {
            names.push_back(at);
            at = findOutsideBrackets(code, at, end, {","}) - 1;
        } else if (code.isWord(at)) {
            hasType = hasType || !isOneOf(token, {"const", "constexpr", "static", "volatile"});
        } else if (token == "," && (site == DeclarationSite::parameters || !names.empty())) {
            hasType = site != DeclarationSite::parameters;
        } else if (token == "<") {
            at = closingAngle(code, at, end);
        } else if (token == "[" && code.at(at + 1) == "[") {
            at = closingBracket(code.tokens, at);
        } else if (!isOneOf(token, {"::", "*", "&", "&&"})) {
            break;
        }
    }
    return names;
}

bool lacksValue(const ParsedFile& code, std::size_t first, std::size_t name, std::size_t end) {
    const std::size_t next = findOutsideBrackets(code, name, end, {"=", "(", "{", ","});
    return isOneOf(code.at(next), {",", ";"}) &&
           findOutsideBrackets(code, first, name, {"static", "extern", "auto"}) == name;
}

std::vector<std::size_t> globalNames(const ParsedFile& code) {
    std::vector<std::size_t> names;
    const std::vector<Definition> functions = definitionsIn(code.tokens);
    auto function = functions.begin();
    for (std::size_t first = 0, last = 0; first < code.tokens.size(); first = last + 1) {
        last = first;
        if (code.tokens[first].kind == Token::Kind::directive) continue;
        last = findOutsideBrackets(code, first, code.tokens.size(), {";"});
        while (function != functions.end() && function->name < first) ++function;
        if (function != functions.end() && function->name < last) {
            last = function->close;
            continue;
        }
        if (findOutsideBrackets(code, first, last,
                                {"const", "constexpr", "extern", "namespace", "template"}) < last)
            continue;
        for (const std::size_t name :
             declaredNames(code, first, last, DeclarationSite::statement)) {
            if (code.at(name + 1) != "(") names.push_back(name);  // which may declare a function
        }
    }
    return names;
}

}  // namespace nqlab
