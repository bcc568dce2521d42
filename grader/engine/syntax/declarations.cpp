// Finds the variables that a declaration introduces.
#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/syntax/parser.hpp"

namespace nqlab {
namespace {

// The > that closes the < at `at`, or `end`.
std::size_t closingAngle(const ParsedFile& code, std::size_t at, std::size_t end) {
    for (int depth = 0; at < end; at = code.closing(at) + 1) {
        const std::string_view token = code.at(at);
        depth += int{token == "<"} - int{token == ">"} - 2 * int{token == ">>"};
        if (depth <= 0) return at;
    }
    return end;
}

// Completes a variable from what follows its name.
Variable declaratorAt(const ParsedFile& code, std::size_t name, Variable variable) {
    variable.name = code.at(name);
    variable.declared = name;
    std::size_t next = name + 1;
    for (; code.at(next) == "["; next = code.closing(next) + 1) variable.dimensions++;
    variable.hasValue = !isOneOf(code.at(next), {",", ";"});
    const bool isWhole = isOneOf(variable.type, {"long", "short", "unsigned", "size_t"}) ||
                         (variable.type == "auto" && !variable.isIndirect && code.at(next) == "=" &&
                          code.at(next + 1) != "[");
    if (isWhole) variable.type = "int";
    return variable;
}

}  // namespace

// Only the nearest variables are looked at, so that a huge file takes no longer for each token.
bool Parser::namesVariable(std::size_t at) const {
    constexpr std::ptrdiff_t nearest = 200;
    const auto newest = code.variables.rbegin();
    return std::any_of(
        newest, newest + std::min(nearest, std::ssize(code.variables)),
        [&](const Variable& each) { return at <= each.scopeEnd && each.name == code.at(at); });
}

bool Parser::readDeclaration(std::size_t first, std::size_t end, const Variable& common,
                             bool needsValue) {
    if (precedesExpression(code.at(first)) || namesVariable(first) ||
        isOneOf(code.at(first), {"using", "typedef", "new", "template", "friend", "namespace"}))
        return false;
    const std::size_t before = code.variables.size();
    Variable next = common;
    for (std::size_t at = first; at < end; at++) {
        const std::string_view token = code.at(at);
        const bool endsName =
            isOneOf(code.at(at + 1), {"=", "{"}) ||
            (!needsValue && (at + 1 == end || isOneOf(code.at(at + 1), {",", "(", "["})));
        if (token == "[" && next.type == "auto") {  // auto [a, b]
            for (; isOneOf(code.at(at), {"[", ","}) && code.isWord(at + 1); at += 2) {
                code.variables.push_back(declaratorAt(code, at + 1, next));
                code.variables.back().hasValue = true;
            }
            break;
        }
        if (isOneOf(token, {"const", "constexpr"})) {
            next.isConst = true;
        } else if (isOneOf(token, {"static", "extern", "thread_local"})) {
            next.isStatic = true;
        } else if (code.isWord(at) && !next.type.empty() && endsName && !isKeyword(token) &&
                   code.at(at - 1) != "::") {
            code.variables.push_back(declaratorAt(code, at, next));
            next.isIndirect = false;
            at = code.find(at, end, {","});
        } else if (code.isWord(at)) {
            if (precedesExpression(token)) break;
            if (!isOneOf(token, {"volatile", "inline", "struct", "class", "enum", "union"}))
                next.type = token;
        } else if (isOneOf(token, {"*", "&", "&&"})) {
            next.isIndirect = true;
        } else if (token == "<") {
            at = closingAngle(code, at, end);
        } else if ((token == "[" && code.at(at + 1) == "[") ||
                   (token == "{" && code.has(first, at, {"struct", "class", "enum", "union"}))) {
            at = code.closing(at);
        } else if (token != "::") {
            break;
        }
    }
    return code.variables.size() > before;
}

}  // namespace nqlab
