// Finds classes, functions and lambdas.
#include <algorithm>
#include <utility>

#include "engine/base/text.hpp"
#include "engine/syntax/parser.hpp"

namespace nqlab {
namespace {

// The { or ; that ends a signature, given the token after its parameters; or whatever else does.
std::size_t afterSpecifiers(const ParsedFile& code, std::size_t at) {
    bool isInType = false;
    for (;; at++) {
        isInType = isInType || code.at(at) == "->";
        if (isOneOf(code.at(at), {"noexcept", "decltype"}) && code.at(at + 1) == "(") {
            at = code.closing(at + 1);
        } else if (code.at(at) == "=" && isOneOf(code.at(at + 1), {"0", "default", "delete"})) {
            return at + 2;
        } else if (!code.isWord(at) && !(isInType && isOneOf(code.at(at), {"->", "::", "<", ">",
                                                                           ">>", ",", "*", "&"}))) {
            break;
        }
    }
    // A constructor's initialisers.
    while (isOneOf(code.at(at), {":", ","}) && code.isWord(at + 1) &&
           isOneOf(code.at(at + 2), {"(", "{"}))
        at = code.closing(at + 2) + 1;
    return at;
}

}  // namespace

void Parser::readScope(std::size_t at, std::size_t end, std::optional<std::string_view> owner) {
    if (depth >= deepestNesting) return;
    depth++;
    const Variable common{.name = {},
                          .type = {},
                          .site = owner ? Variable::Site::member : Variable::Site::global,
                          .scopeEnd = end};
    bool isInValue = false;
    for (std::size_t first = at; at < end; at++) {
        const std::string_view token = code.at(at);
        std::optional<ParsedFunction> function = signatureAt(first, at);
        if (function && (!isInValue || code.at(function->signatureEnd + 1) == "{")) {
            if (owner) function->owner = *owner;
            at = readFunction(std::move(*function), end);
        } else if (std::optional<ParsedFunction> lambda = lambdaAt(at)) {
            at = readFunction(std::move(*lambda), end);
            continue;
        } else if (token == "{") {
            const bool isNamespace = code.has(first, at, {"namespace", "extern"});
            at = readClass(first, at, end);
            if (!isNamespace) continue;
        } else if (token == ";") {
            readDeclaration(first, at, common);
        } else if (token != "}" && !(token == ":" && first + 1 == at)) {  // as in `public:`
            isInValue = isInValue || token == "=";
            continue;
        }
        first = at + 1;
        isInValue = false;
    }
    depth--;
}

// Braces that belong to no class, such as a namespace's, are read as a scope too.
std::size_t Parser::readClass(std::size_t first, std::size_t open, std::size_t end) {
    const std::size_t close = std::min(code.closing(open), end);
    std::size_t keyword = open;
    while (keyword > first && !isOneOf(code.at(keyword), {"class", "struct", "=", "}"})) keyword--;
    std::optional<std::string_view> name;
    if (isOneOf(code.at(keyword), {"class", "struct"}) && code.at(keyword - 1) != "enum") {
        name = code.isWord(keyword + 1) ? code.at(keyword + 1) : "";
        code.classes.push_back({*name, open, std::min(close, end - 1)});
    }
    readScope(open + 1, close, name);
    return close;
}

std::optional<ParsedFunction> Parser::signatureAt(std::size_t first, std::size_t head) const {
    const std::string_view name = code.at(head);
    if (!code.isWord(head)) return std::nullopt;
    std::size_t open = head + 1;
    if (name == "operator") open = code.find(code.closing(open) + 1, head + 5, {"("});
    if (code.at(open) != "(" || isKeyword(name) || precedesExpression(name)) return std::nullopt;
    const std::size_t close = code.closing(open);
    const std::size_t end = afterSpecifiers(code, close + 1);
    const bool makesVariable = code.at(end) == ";" &&
                               code.tokens[open + 1].kind != Token::Kind::word &&
                               !isOneOf(code.at(open + 1), {")", "["});
    if (!isOneOf(code.at(end), {"{", ";"}) || makesVariable) return std::nullopt;

    const bool isDestructor = code.at(head - 1) == "~";
    const std::size_t before = head - (isDestructor ? 2 : 1);
    ParsedFunction function{.name = (isDestructor ? "~" : "") + std::string(name),
                            .first = first,
                            .head = head,
                            .close = close,
                            .typeEnd = before,
                            .signatureEnd = end - 1,
                            .isQualified = code.at(before) == "::",
                            .isConst = code.at(close + 1) == "const",
                            .isConstexpr = code.has(first, head, {"constexpr", "consteval"})};
    if (function.isQualified) function.owner = code.at(before - 1);
    while (code.at(function.typeEnd) == "::") function.typeEnd -= 2;
    if (code.at(function.typeEnd) == "auto") function.typeEnd = end - 1;
    return function;
}

std::optional<ParsedFunction> Parser::lambdaAt(std::size_t at) const {
    if (code.at(at) != "[" || code.at(at + 1) == "[") return std::nullopt;
    if ((code.isWord(at - 1) && code.at(at - 1) != "return") ||
        isOneOf(code.at(at - 1), {")", "]", "[", "*", ">"}))
        return std::nullopt;
    std::size_t close = code.closing(at);
    if (code.at(close + 1) == "(") close = code.closing(close + 1);
    const std::size_t end = afterSpecifiers(code, close + 1);
    if (code.at(end) != "{") return std::nullopt;
    const bool isNamed = code.at(at - 1) == "=" && code.isWord(at - 2);
    return ParsedFunction{.name = std::string(isNamed ? code.at(at - 2) : "lambda"),
                          .first = at,
                          .head = at,
                          .close = close,
                          .typeEnd = end - 1,
                          .signatureEnd = end - 1,
                          .isConstexpr = isInConstexpr,
                          .isLambda = true};
}

// A body that lacks its } is taken to end before the next member function's definition.
std::size_t Parser::endOfUnclosedBody(std::size_t open, std::size_t end) const {
    std::size_t last = open;
    for (std::size_t at = open + 1; at < end; at++) {
        if (isOneOf(code.at(at), {";", "{", "}"})) last = at;
        if (code.at(at - 1) != "::") continue;
        const std::optional<ParsedFunction> next = signatureAt(at, at);
        if (next && code.at(next->signatureEnd + 1) == "{") return last;
    }
    return end - 1;
}

std::size_t Parser::readFunction(ParsedFunction function, std::size_t end) {
    const std::size_t open = function.signatureEnd + 1;
    if (open >= end || depth >= deepestNesting) return end;
    if (code.at(open) == ";") {
        code.prototypes.push_back(std::move(function));
        return open;
    }
    const std::size_t last =
        code.closing(open) < end ? code.closing(open) : endOfUnclosedBody(open, end);
    const Variable parameter{
        .name = {}, .type = {}, .site = Variable::Site::parameter, .scopeEnd = last};
    std::size_t at = function.head;
    while (code.closing(at) != function.close) at++;
    while (code.at(function.close) == ")" && at < function.close) {
        const std::size_t start = at + 1;
        for (int angles = 0; ++at < function.close && (angles > 0 || code.at(at) != ",");) {
            angles +=
                int{code.at(at) == "<"} - int{code.at(at) == ">"} - 2 * int{code.at(at) == ">>"};
            at = code.closing(at);
        }
        readDeclaration(start, at, parameter);
    }
    const bool wasInConstexpr = std::exchange(isInConstexpr, function.isConstexpr);
    depth++;
    function.body = readBlock(open, last);
    depth--;
    isInConstexpr = wasInConstexpr;
    code.functions.push_back(std::move(function));
    return last;
}

void Parser::readLambdas(std::size_t at, std::size_t end) {
    for (; at < end; at++) {
        if (std::optional<ParsedFunction> lambda = lambdaAt(at))
            at = readFunction(std::move(*lambda), end);
    }
}

}  // namespace nqlab
