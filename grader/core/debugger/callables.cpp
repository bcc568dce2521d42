#include "core/debugger/callables.hpp"

#include "core/base/text.hpp"

namespace nqlab {
namespace {

std::optional<Callable> functionOf(const ParsedFile& code, const Definition& definition) {
    const std::size_t name = definition.name;
    // definitionsIn() also finds a constructor's last initialiser, and an operator's statements.
    if (isOneOf(code.at(name - 1), {",", ":", "operator"}) ||
        isOneOf(code.at(name), {"if", "for", "while", "switch", "catch"})) {
        return std::nullopt;
    }
    for (std::size_t at = name; !isOneOf(code.at(at), {"", ";", "{", "}"}); at--) {
        if (isOneOf(code.at(at), {"constexpr", "consteval"})) return std::nullopt;
    }
    std::size_t typeEnd = name - 1;
    while (code.at(typeEnd) == "::") typeEnd -= 2;
    if (code.at(typeEnd) == "auto") typeEnd = definition.open - 1;
    const std::string tilde = code.at(name - 1) == "~" ? "~" : "";
    return Callable{tilde + std::string(code.at(name)), name, name + 1, definition.open, typeEnd};
}

}  // namespace

std::vector<Callable> functionsIn(const ParsedFile& code) {
    std::vector<Callable> functions;
    for (const Definition& definition : definitionsIn(code.tokens)) {
        if (std::optional<Callable> function = functionOf(code, definition))
            functions.push_back(std::move(*function));
    }
    return functions;
}

std::optional<Callable> lambdaAt(const ParsedFile& code, std::size_t at) {
    const bool isIndex = (code.isWord(at - 1) && code.at(at - 1) != "return") ||
                         isOneOf(code.at(at - 1), {")", "]", "["});
    if (code.at(at) != "[" || code.at(at + 1) == "[" || isIndex) return std::nullopt;
    const std::size_t parameters = closingBracket(code.tokens, at) + 1;
    std::size_t body = parameters;
    if (code.at(body) == "(") body = closingBracket(code.tokens, body) + 1;
    while (code.isWord(body) || isOneOf(code.at(body), {"->", "::", "<", ">", "*", "&"})) body++;
    if (code.at(body) != "{") return std::nullopt;
    const bool isNamed = code.at(at - 1) == "=" && code.isWord(at - 2);
    return Callable{std::string(isNamed ? code.at(at - 2) : "lambda"), at, parameters, body,
                    body - 1};
}

}  // namespace nqlab
