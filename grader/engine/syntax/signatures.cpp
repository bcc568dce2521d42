// Recognises the head of a function or a lambda.
#include "engine/syntax/parser.hpp"

namespace nqlab {
namespace {

// The { or ; that ends a signature, given the token after its parameters; or whatever else does.
Cursor afterSpecifiers(Cursor at) {
    for (bool isInType = false;; ++at) {
        isInType = isInType || at.is("->");
        if (at.is("noexcept", "decltype") && at.precedes("(")) {
            at = (at + 1).closing();
        } else if (at.is("=") && at.precedes("0", "default", "delete")) {
            return at + 2;
        } else if (!at.isWord() &&
                   !(isInType && at.is("->", "::", "<", ">", ">>", ",", "*", "&"))) {
            break;
        }
    }
    // A constructor's initialisers.
    while (at.is(":", ",") && (at + 1).isWord() && (at + 2).is("(", "{"))
        at = (at + 2).closing() + 1;
    return at;
}

}  // namespace

std::optional<ParsedFunction> signatureAt(Cursor first, Cursor head) {
    if (!head.isWord()) return {};
    Cursor open = head + 1;
    if (head.is("operator")) open = (open.closing() + 1).find(head + 5, "(");
    if (!open.is("(") || head.isKeyword() || head.leadsExpression()) return {};
    const Cursor close = open.closing();
    const Cursor end = afterSpecifiers(close + 1);
    // `Location corner(0, 0);` makes a variable.
    const bool isPrototype = end.is(";") && ((open + 1).isWord() || open.precedes(")", "["));
    if (!end.is("{") && !isPrototype) return {};

    const bool isDestructor = head.follows("~");
    const Cursor before = head - (isDestructor ? 2 : 1);
    Cursor typeEnd = before;
    while (typeEnd.is("::")) typeEnd = typeEnd - 2;
    return ParsedFunction{.name = (isDestructor ? "~" : "") + std::string(head.text()),
                          .owner = std::string(before.is("::") ? (before - 1).text() : ""),
                          .first = first,
                          .head = head,
                          .close = close,
                          .typeEnd = typeEnd.is("auto") ? end - 1 : typeEnd,
                          .signatureEnd = end - 1,
                          .isQualified = before.is("::"),
                          .isConst = close.precedes("const"),
                          .isConstexpr = Span{first, head}.has("constexpr", "consteval")};
}

std::optional<ParsedFunction> lambdaAt(Cursor head) {
    if (!head.is("[") || head.precedes("[") || head.follows(")", "]", "[", "*", ">") ||
        ((head - 1).isWord() && !head.follows("return")))
        return {};
    Cursor close = head.closing();
    if (close.precedes("(")) close = (close + 1).closing();
    const Cursor end = afterSpecifiers(close + 1);
    if (!end.is("{")) return {};
    const Cursor variable = head - 2;
    return ParsedFunction{
        .name = std::string(head.follows("=") && variable.isWord() ? variable.text() : "lambda"),
        .first = head,
        .head = head,
        .close = close,
        .typeEnd = end - 1,
        .signatureEnd = end - 1,
        .isLambda = true};
}

}  // namespace nqlab
